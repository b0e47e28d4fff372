name: ant-nest
about: The same life as in dwarf-halls, among the ants' islands. Here moss wins, and voles feed the hounds.
purpose: ecosystem
size: 128x96
seed: 1
ticks: 20000
level: rock
species: [ant]
include: [dungeon-life]
start:
  - {release: ant, count: 64, at: centre}
