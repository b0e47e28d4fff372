name: wolf-sheep
about: Wolves, sheep and grass on an open field, the model on which agent-based frameworks are compared.
purpose: classic
size: 100x100
seed: 1
ticks: 500
level: open
turns: listed
species: [sheep, wolf, grass]
start:
  - {release: grass, density: 1, ripe: 0.55}  # Half, and a tenth of the rest are ready for tick 1.
  - {release: sheep, count: 1000}
  - {release: wolf, count: 500}
