name: maze_digger
about: Digs only where that makes no new connection, so it leaves a perfect maze.
kind: creature
glyph: m
color: "#f5a8c8"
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
traits:
  winding: {value: 0.25, min: 0, max: 1, about: The chance of digging any way it can rather than straight on.}
rules:
  - name: wind
    activity: dig
    chance: $winding
    pattern: |
      ###
      #%#
      ?@?
    rotate: true
    do: [dig, move]
  - name: dig straight on
    activity: dig
    pattern: |
      ###
      #%#
      ?@?
    do: [dig, move]
  - name: dig any way
    activity: dig
    pattern: |
      ###
      #%#
      ?@?
    rotate: true
    do: [dig, move]
  - use: wander
