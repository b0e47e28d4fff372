name: rabbit
about: Grazes cave grass in the rooms, and bolts when it sees a predator.
kind: creature
glyph: r
color: "#f4f1ea"
sprite: |
  ....#.#.
  ....#.#.
  ....###.
  ....#x##
  .######.
  o#####..
  .#####..
  .--.--..
tags: [grazer]
traits:
  upkeep: {value: 0.5, min: 0.1, max: 2, about: Energy that it burns in a tick.}
pace: 4
lifespan: 3000
energy: {start: 150, upkeep: $upkeep}
solid: true
swaps_with: grazer
diet: cave_grass
climbs: 0.5
rules:
  - use: fleeing
  - use: grazing
  - use: roam
