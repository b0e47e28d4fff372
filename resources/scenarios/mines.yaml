name: mines
about: Veins of ore run through the rock. Miners drive haulage ways from a shaft, and dig stopes and drifts where the ore is.
purpose: levels
size: 128x96
seed: 1
ticks: 20000
level: rock
terrains: [ore, chasm]
species: [vein, miner]
start:
  - {release: vein, count: 60}
  - {release: miner, count: 48, at: centre}
