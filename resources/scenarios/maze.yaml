name: maze
about: Maze diggers fill solid rock with a perfect maze, in which there is one way between any two places.
purpose: levels
size: 128x96
seed: 1
ticks: 12000
level: rock
species: [maze_digger]
start:
  - {release: maze_digger, count: 48, at: centre}
