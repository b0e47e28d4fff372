name: beetle
about: Plods after fungus and never runs, trusting a shell that hounds can seldom crack.
kind: creature
glyph: b
color: "#17cfe8"
sprite: |
  ..-..-..
  ...--...
  -.####.-
  .#+#-##.
  -###-##-
  .###-##.
  -.####.-
  ........
tags: [grazer, armoured]
traits:
  upkeep: {value: 0.3, min: 0.1, max: 2, about: Energy that it burns in a tick.}
  meal: {value: 36, min: 5, max: 200, about: Energy from one plant.}
  chewing: {value: 12, min: 1, max: 100, about: Ticks that a meal takes.}
pace: 6
lifespan: 4000
energy: {start: 150, upkeep: $upkeep}
solid: true
swaps_with: grazer
diet: fungus
climbs: 0.5
rules:
  - use: grazing
  - use: roam
