name: toad
about: Eats slugs and nothing else, lives on very little, and never goes through a door.
kind: creature
glyph: T
color: "#87f107"
sprite: |
  ........
  ....o.o.
  ...#x#x.
  .######.
  ###+++#.
  ##-+++..
  .#-.#.#.
  ##..#.#.
tags: [predator, tame]
traits:
  upkeep: {value: 0.02, min: 0, max: 1, about: Energy that it burns in a tick.}
  sight: {value: 6, min: 1, max: 12, about: How many cells away it sees a slug.}
  digesting: {value: 120, min: 1, max: 1000, about: Ticks that a meal takes.}
  territory: {value: 4, min: 1, max: 24, about: It breeds only with no other toad within this many cells.}
pace: 5
passes: floor
energy: {start: 500, upkeep: $upkeep, max: 1000}
solid: true
swaps_with: [predator, grazer]
diet: pest
climbs: 0.5
rules:
  - name: breed
    activity: breed
    if: [{energy: {min: 900}}, {count: kin, within: $territory, max: 0}]
    do: breed
  - name: snap
    activity: hunt
    target: {neighbour: food, diagonals: true}
    do: {eat: 60}
    takes: $digesting
  - name: stalk
    activity: hunt
    target: {seen: food, within: $sight}
    do: approach
  - name: sit
    activity: hunt
    chance: 0.5
    do: wait
  - use: prowl
