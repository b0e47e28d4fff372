name: bush_eater
about: A slow browser that eats only bushes and pays no heed to lions.
kind: creature
glyph: B
color: "#ff8fc0"
sprite: |
  .....-.-
  .....###
  .+##.#x#
  #######.
  ######..
  ######..
  #-..#-..
  #...#...
tags: [grazer]
traits:
  upkeep: {value: 0.1, min: 0.05, max: 2, about: Energy that it burns in a tick.}
  meal: {value: 90, min: 5, max: 200, about: Energy from one bush.}
  breed: {value: 0.006, min: 0, max: 0.1, about: The chance of a calf in each turn when it is fat.}
pace: 6
lifespan: 4000
energy: {start: 300, upkeep: $upkeep}
solid: true
diet: bush
climbs: 0.5
rules:
  - use: fearing_fire
  - name: breed
    activity: breed
    chance: $breed
    if: [{energy: {min: 400}}, {count: kin, within: 6, max: 1}]
    do: breed
  - name: browse
    activity: graze
    if: {energy: {max: 450}}
    do: {eat: $meal}
    takes: 30
  - name: head for a bush
    activity: graze
    if: {energy: {max: 450}}
    target: {seen: food, within: 4}
    do: approach
  - use: roam
