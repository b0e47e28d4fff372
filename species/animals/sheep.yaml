name: sheep
about: Steps at random, eats the grass under it and breeds by chance.
kind: creature
glyph: s
color: "#f1ede4"
sprite: |
  ........
  .+#+#...
  +####+--
  #####-o-
  ######--
  .####-..
  .-..-...
  .-..-...
tags: [grazer]
traits:
  breed: {value: 0.4, min: 0, max: 1, about: The chance of a lamb in each tick.}
  meal: {value: 5, min: 1, max: 20, about: Energy from one cell of grass.}
energy: {start: {min: 0, max: 10}, upkeep: 1}
diet: grass
climbs: 0.5
rules:
  - name: step
    activity: wander
    target: {neighbour: passable}
    do: move
    continue: true
  - name: graze
    activity: graze
    do: {eat: $meal}
    continue: true
  - name: breed
    activity: breed
    chance: $breed
    do: breed
