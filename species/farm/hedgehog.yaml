name: hedgehog
about: Cracks plated weevils, is too slow for soft ones, and never goes through a door.
kind: creature
glyph: h
color: "#b88265"
sprite: |
  ........
  .-.-.-..
  -#-#-#..
  .-#-#-+.
  -#-#-+x+
  .###++++
  ..+..+.x
  ........
tags: [predator, tame]
traits:
  upkeep: {value: 0.015, min: 0, max: 1, about: Energy that it burns in a tick.}
  sight: {value: 6, min: 1, max: 12, about: How many cells away it sees a plated weevil.}
  digesting: {value: 120, min: 1, max: 1000, about: Ticks that a meal takes.}
  territory: {value: 4, min: 1, max: 24, about: It breeds only with no other hedgehog within this many cells.}
pace: 7
passes: floor
energy: {start: 500, upkeep: $upkeep, max: 1000}
solid: true
swaps_with: [predator, grazer]
diet: shelled
rules:
  - name: breed
    activity: breed
    if: [{energy: {min: 900}}, {count: kin, within: $territory, max: 0}]
    do: breed
  - name: crack a shell
    activity: hunt
    target: {neighbour: food, diagonals: true}
    do: {eat: 60}
    takes: $digesting
  - name: stalk
    activity: hunt
    target: {seen: food, within: $sight}
    do: approach
  - use: prowl
