name: three-realms
about: Dwarves, ants and maze diggers work along one road. The same life is let loose on all three, and sorts itself out.
size: 384x192
seed: 1
ticks: 20000
level: rock
species: [head_dwarf, mason, ant, maze_digger]
include: [dungeon-life]
start:
  - {paint: bedrock, area: [[143, 0, 2, 192], [263, 0, 2, 192]]}
  - {paint: floor, area: [72, 96, 253, 1]}
  # Animals pass a double door, but diggers take it for a border.
  - {paint: door, area: [[143, 96, 2, 1], [263, 96, 2, 1]]}
  - {paint: lock, area: [[143, 96, 2, 1], [263, 96, 2, 1]]}
  - {release: head_dwarf, count: 36, at: [72, 96]}
  - {release: mason, count: 120, at: [72, 96]}
  - {release: ant, count: 100, at: [204, 96]}
  - {release: maze_digger, count: 80, at: [324, 96]}
