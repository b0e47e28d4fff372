name: ants
about: Ants riddle solid rock with passages that wind round islands of stone.
purpose: levels
size: 128x96
seed: 1
ticks: 8000
level: rock
species: [ant]
start:
  - {release: ant, count: 64, at: centre}
