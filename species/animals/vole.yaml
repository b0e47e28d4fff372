name: vole
about: Nibbles moss along the walls, and bolts when it sees a predator.
kind: creature
glyph: v
color: "#ebcfb6"
sprite: |
  ........
  ........
  ....-...
  ..####..
  .####x#.
  .######+
  -.+..+..
  .--.....
tags: [grazer]
traits:
  upkeep: {value: 0.5, min: 0.1, max: 2, about: Energy that it burns in a tick.}
pace: 4
lifespan: 3000
energy: {start: 150, upkeep: $upkeep}
solid: true
swaps_with: grazer
diet: moss
climbs: 0.5
rules:
  - use: fleeing
  - use: grazing
  - use: roam
