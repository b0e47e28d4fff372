name: shellback
about: Grazes and never runs. Its shell is inherited, turns bites aside, and is tiring to carry.
glyph: s
color: "#f0cf9e"
sprite: |
  ........
  ..+++...
  .+#-##..
  +#-#-##.
  -------x
  -------+
  .+...+..
  ........
tags: [grazer]
traits:
  shell: {value: 0.5, min: 0, max: 1, varies: 0.2, mutation: {chance: 0.2, by: 0.1}, about: The share of bites that it turns aside.}
  weight: {value: 0.04, min: 0, max: 0.5, about: What a whole shell adds to its upkeep.}
pace: 4
lifespan: 3000
energy: {start: 150, upkeep: 0.4 + $weight * $shell}
solid: true
swaps_with: grazer
diet: [cave_grass, moss]
climbs: 0.5
rules:
  - use: grazing
  - use: roam
