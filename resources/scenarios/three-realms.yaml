name: three-realms
about: Dwarves, ants and maze diggers work along one road. The same life is let loose on all three, and sorts itself out.
purpose: ecosystem
size: 384x192
seed: 1
ticks: 20000
level: rock
species: [head_dwarf, mason, ant, maze_digger]
include: [dungeon-life]
start:
  - {paint: bedrock, area: [[126, 0, 4, 192], [254, 0, 4, 192]]}
  - {paint: floor, area: [64, 96, 257, 1], stretches: true}
  # Animals pass a row of doors, but diggers take it for a border.
  - {paint: door, area: [[126, 96, 4, 1], [254, 96, 4, 1]]}
  - {paint: lock, area: [[126, 96, 4, 1], [254, 96, 4, 1]]}
  - {release: head_dwarf, count: 20, at: [64, 96]}
  - {release: mason, count: 100, at: [64, 96]}
  - {release: ant, count: 100, at: [192, 96]}
  - {release: maze_digger, count: 80, at: [320, 96]}
