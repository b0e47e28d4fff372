name: wolf
about: Steps at random, eats a sheep that shares its cell and breeds by chance.
kind: creature
glyph: W
color: "#f0803c"
sprite: |
  .....#.#
  .....###
  +....#x#
  #.######
  .#####++
  .#####..
  .#-.#-..
  .#..#...
tags: [predator]
traits:
  breed: {value: 0.2, min: 0, max: 1, about: The chance of a cub in each tick.}
  meal: {value: 13, min: 1, max: 50, about: Energy from one sheep.}
energy: {start: {min: 0, max: 26}, upkeep: 1}
diet: sheep
climbs: 0.5
rules:
  - name: step
    activity: hunt
    target: {neighbour: passable}
    do: move
    continue: true
  - name: eat a sheep
    activity: hunt
    do: {eat: $meal}
    continue: true
  - name: breed
    activity: breed
    chance: $breed
    do: breed
