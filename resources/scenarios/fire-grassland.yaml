name: fire-grassland
about: Bushes carry fire, and fire keeps the trees out. Leave out the bush, and the plain turns to forest.
purpose: ecosystem
size: 128x128
seed: 1
ticks: 12000
level: open
species: [green_grass, dry_grass, bush, stump, tree, fire, blaze, ash, antelope, bush_eater, lion]
start:
  - {release: bush, count: 600, age: {min: 0, max: 300}}
  - {release: tree, count: 200}
  - {release: green_grass, count: 8000, age: {min: 0, max: 200}}
  - {release: antelope, count: 200, age: {min: 0, max: 1500}}
  - {release: lion, count: 20, age: {min: 0, max: 2500}}
