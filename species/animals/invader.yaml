name: invader
about: A thrifty slug that eats any plant, but is slow to breed and never flees, so hounds can keep it out.
kind: creature
glyph: i
color: "#e0ff55"
sprite: |
  .....o.o
  .....#.#
  .....###
  ..+#+###
  .#-#-###
  #######.
  -------.
  ........
tags: [grazer]
traits:
  upkeep: {value: 0.25, min: 0.1, max: 2, about: Energy that it burns in a tick.}
  breed: {value: 850, min: 50, max: 2000, about: The energy at which it breeds.}
  meal: {value: 60, min: 5, max: 200, about: Energy from one plant.}
  chewing: {value: 25, min: 1, max: 100, about: Ticks that a meal takes.}
pace: 6
lifespan: 4000
energy: {start: 600, upkeep: $upkeep}
solid: true
swaps_with: grazer
diet: [cave_grass, moss, fungus]
climbs: 0.5
rules:
  - use: grazing
  - use: roam
