name: open-ground
size: 128x96
seed: 1
ticks: 10000
level: open
species: []
