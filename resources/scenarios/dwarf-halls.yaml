name: dwarf-halls
about: Dwarves dig rooms and corridors. Grass fills the rooms, rabbits follow it, and hounds follow them.
purpose: ecosystem
size: 128x96
seed: 1
ticks: 20000
level: rock
species: [head_dwarf, mason]
include: [dungeon-life]
start:
  - {release: head_dwarf, count: 10, at: centre}
  - {release: mason, count: 50, at: centre}
