name: river-caves
about: A river forks through the rock, otters dig its banks and open its bridges, and cavers hollow out the land between.
purpose: levels
size: 128x96
seed: 1
ticks: 20000
level: rock
terrains: [water, soil]
species: [river, otter, caver]
start:
  - {release: river, at: centre, facing: east}
  - {release: otter, count: 36, at: centre}
  - {release: caver, count: 30, at: centre}
