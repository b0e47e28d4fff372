name: solid-rock
size: 128x96
seed: 1
ticks: 10000
level: rock
species: []
