name: borer
about: Bores tight tunnels and eats the fungus that grows in them. It breeds fast enough to bear being hunted.
kind: creature
glyph: o
color: "#9fe8f0"
sprite: |
  ........
  .....##.
  ....#+x#
  ....-##.
  ##..##..
  #-#-#-..
  .####...
  ........
tags: [digger, grazer]
traits:
  upkeep: {value: 0.2, min: 0.05, max: 2, about: Energy that it burns in a tick.}
pace: 3
lifespan: 3000
energy: {start: 190, upkeep: $upkeep}
solid: true
swaps_with: grazer
diet: fungus
rules:
  - use: fleeing
  - use: grazing
  - use: maze_digging
  - use: roam
