name: slug
about: A pest that eats glowcap, ripe or not, and gets by on moss when there is none.
kind: creature
glyph: s
color: "#ad9369"
sprite: |
  ........
  ........
  .....-.-
  .....###
  ..++###x
  .######.
  #######.
  ........
tags: [grazer, pest]
traits:
  upkeep: {value: 0.15, min: 0.02, max: 1, about: Energy that it burns in a tick.}
  meal: {value: 40, min: 5, max: 200, about: Energy from one glowcap.}
  breed: {value: 240, min: 100, max: 1000, about: The energy at which it breeds.}
  chewing: {value: 100, min: 1, max: 400, about: Ticks that a meal takes.}
pace: 12
lifespan: 4000
energy: {start: 120, upkeep: $upkeep, max: 400}
solid: true
swaps_with: grazer
diet: [glowcap, moss]
climbs: 0.5
rules:
  - name: breed
    activity: breed
    if: [{energy: {min: $breed}}, {count: kin, within: 3, max: 0}]
    do: breed
  - name: crawl to bait
    activity: graze
    target: {seen: bait, within: 8}
    do: approach
  - name: eat a glowcap
    activity: graze
    do: {eat: $meal, what: glowcap}
    takes: $chewing
  - name: spoil a seedling
    activity: graze
    if: {is: glowcap}
    do: [{put: slug_trail, replaces: glowcap}, {gain: $meal}]
    takes: $chewing
  - name: nibble moss
    activity: graze
    if: {energy: {max: $breed}}
    do: {eat: 15, what: moss}
    takes: 20
  - use: roam
