name: maze_digger
about: Digs only where that makes no new connection, so it leaves a perfect maze.
kind: creature
glyph: m
color: "#f1a2e8"
sprite: |
  ........
  ..####..
  .#+####.
  .####x#o
  #######.
  -#####..
  .oo..oo.
  ........
tags: [digger]
rules:
  - use: maze_digging
  - use: wander
