name: weevil
about: A pest of gourds that gets by on moss. Some grow plates, which no toad can swallow but which slow them down.
kind: creature
glyph: w
color: "#e0c080"
sprite: |
  ........
  ........
  ..+++...
  .+####..
  .#####x-
  .####-.-
  .-.-.-..
  -..-..-.
tags: [pest]
traits:
  armour:
    value: 0.04
    min: 0
    max: 1
    varies: 0.04
    mutation: {chance: 0.5, by: 0.25}
    about: The chance that it grows plates.
  upkeep: {value: 0.1, min: 0.02, max: 1, about: Energy that it burns in a tick.}
  meal: {value: 60, min: 5, max: 200, about: Energy from one gourd.}
  breed: {value: 240, min: 100, max: 1000, about: The energy at which it breeds.}
  chewing: {value: 80, min: 1, max: 400, about: Ticks that a meal takes.}
memory: {moulted: 0}
states:
  soft: {}
  plated:
    glyph: W
    color: "#8f86d8"
    tags: [shelled]
    pace: 12
    sprite: |
      ........
      ..ooo...
      .o#-##..
      +#-##-#.
      #-##-#x-
      ------.-
      .-.-.-..
      -..-..-.
pace: 8
lifespan: 3000
energy: {start: 120, upkeep: $upkeep, max: 400}
solid: true
swaps_with: [kin, grazer]
diet: [gourd, moss]
climbs: 0.5
rules:
  - name: grow plates
    activity: grow
    chance: $armour
    if: {value: $moulted, max: 0}
    do: [{enter: plated}, {set: moulted, to: 1}, {gain: -30}]
  - name: stay soft
    activity: grow
    if: {value: $moulted, max: 0}
    do: {set: moulted, to: 1}
  - name: breed
    activity: breed
    if: [{energy: {min: $breed}}, {count: kin, within: 1, max: 0}]
    do: breed
  - name: eat a gourd
    activity: graze
    do: {eat: $meal, what: gourd}
    takes: $chewing
  - name: spoil a seedling
    activity: graze
    if: {is: gourd}
    do: [{put: slug_trail, replaces: gourd}, {gain: $meal}]
    takes: $chewing
  - name: nibble moss
    activity: graze
    if: {energy: {max: $breed}}
    do: {eat: 15, what: moss}
    takes: 20
  - name: follow the smell of gourds
    activity: graze
    chance: 0.5
    if: [{count: gourd, max: 0}, {is: free, at: ahead}, {count: gourd, within: 4, at: [5, 0]}]
    rotate: true
    do: move
  - use: roam
