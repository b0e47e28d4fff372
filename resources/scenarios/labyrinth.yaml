name: labyrinth
about: The same life as in dwarf-halls, in a maze. Here fungus wins, beetles eat it, and the hounds starve.
purpose: ecosystem
size: 128x96
seed: 1
ticks: 20000
level: rock
species: [maze_digger]
include: [dungeon-life]
start:
  - {release: maze_digger, count: 48, at: centre}
