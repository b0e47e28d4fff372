name: moth
about: Eats cress and nothing else, and never goes through a door. It is the only prey of weavers.
kind: creature
glyph: "ж"
color: "#d4ccec"
sprite: |
  ..-..-..
  #..--..#
  ##+--+##
  #o#--#o#
  .##--##.
  .+#--#+.
  .##..##.
  ........
traits:
  upkeep: {value: 0.1, min: 0.02, max: 1, about: Energy that it burns in a tick.}
  meal: {value: 50, min: 5, max: 200, about: Energy from one cress.}
  breed: {value: 200, min: 100, max: 1000, about: The energy at which it breeds.}
  chewing: {value: 80, min: 1, max: 400, about: Ticks that a meal takes.}
pace: 8
passes: floor
lifespan: 3000
energy: {start: 100, upkeep: $upkeep, max: 300}
diet: cress
rules:
  - name: breed
    activity: breed
    if: [{energy: {min: $breed}}, {count: kin, within: 1, max: 0}]
    do: breed
  - name: eat cress
    activity: graze
    do: {eat: $meal}
    takes: $chewing
  - use: roam
