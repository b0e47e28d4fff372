name: mouse
about: Eats weeds anywhere, and leaves a scent wherever it goes.
glyph: m
color: "#f0cf9e"
sprite: |
  ........
  ....++..
  ....++#.
  ..####x#
  .######+
  -######.
  -.-..-..
  .--.....
tags: [grazer]
traits:
  spacing: {value: 12, min: 1, max: 12, about: It breeds only with at most two of its kind within this many cells.}
fields:
  scent: {spreads: 0.9, fades: 0.15, color: "#c9a0ff"}
pace: 4
lifespan: 3000
energy: {start: 150, upkeep: 0.5}
solid: true
swaps_with: grazer
diet: weed
climbs: 0.5
rules:
  - name: leave a scent
    do: {add: scent, amount: 10}
    continue: true
  - use: grazing
  - use: roam
