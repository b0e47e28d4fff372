name: caves
about: Cavers hollow out round chambers, and join them by crooked passages and tight squeezes.
purpose: levels
size: 128x96
seed: 1
ticks: 10000
level: rock
species: [caver]
start:
  - {release: caver, count: 30, at: centre}
