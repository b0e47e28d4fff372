name: delver
about: Knocks tunnels together into caverns and eats any plant, but breeds slowly and never runs.
kind: creature
glyph: U
color: "#f2c14e"
sprite: |
  ........
  ..+##...
  .#####o.
  #####-x-
  ######oo
  ######..
  --..--o.
  oo..ooo.
tags: [digger, grazer]
traits:
  upkeep: {value: 0.2, min: 0.05, max: 2, about: Energy that it burns in a tick.}
  breed: {value: 1000, min: 50, max: 2000, about: The energy at which it breeds.}
  meal: {value: 45, min: 5, max: 200, about: Energy from one plant.}
  chewing: {value: 25, min: 1, max: 100, about: Ticks that a meal takes.}
  spacing: {value: 4, min: 1, max: 12, about: It breeds only with at most two of its kind within this many cells.}
  zeal: {value: 0.05, min: 0, max: 1, about: The chance in each turn of digging when it can.}
pace: 6
lifespan: 4000
energy: {start: 500, upkeep: $upkeep}
solid: true
swaps_with: grazer
diet: [cave_grass, moss, fungus]
rules:
  - use: grazing
  - name: clear rubble
    activity: dig
    chance: $zeal
    target: {neighbour: diggable}
    where: {count: wall, max: 3}
    do: dig
    takes: 20
  # It leaves the rock alone where little is left, and that stands as pillars.
  - name: knock through
    activity: dig
    chance: $zeal
    target: {neighbour: diggable}
    where: [{count: wall, max: 6}, {count: wall, within: 4, min: 36}]
    do: dig
    takes: 20
  - name: pack spoil into a corner
    activity: fill
    chance: $zeal
    pattern: |
      ?#?
      ..#
      .@?
    rotate: true
    mirror: true
    if: [{count: wall, at: ahead, min: 4}, {count: wall, within: 4, at: ahead, max: 34}]
    do: fill
    takes: 20
  - use: tidying
  - use: roam
