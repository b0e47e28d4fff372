name: lion
about: Lives on antelope, and takes any slower grazer that it comes across.
kind: creature
glyph: L
color: "#fdac27"
sprite: |
  ....---.
  ...--##-
  +..--#x#
  #..--###
  .####--.
  .#####..
  .#-.#-..
  .#..#...
tags: [predator]
traits:
  upkeep: {value: 0.7, min: 0.1, max: 3, about: Energy that it burns in a tick.}
  sight: {value: 5, min: 1, max: 12, about: How many cells away it sees prey.}
  bite: {value: 0.4, min: 0, max: 1, about: The chance that a bite kills.}
  meal: {value: 150, min: 20, max: 600, about: Energy from one kill.}
  breed: {value: 2000, min: 500, max: 5000, about: The energy at which it breeds.}
  elbow_room: {value: 8, min: 1, max: 16, about: It hunts only with no other lion within this many cells.}
pace: 3
lifespan: 5000
energy: {start: 1000, upkeep: $upkeep}
solid: true
diet: grazer
climbs: 0.5
rules:
  - use: fearing_fire
  - name: breed
    activity: breed
    chance: 0.05
    if: [{energy: {min: $breed}}, {count: kin, within: 16, max: 0}]
    do: breed
  - name: stroll
    activity: wander
    if:
      any: [{energy: {min: $breed + 200}}, {count: kin, within: $elbow_room}]
    target: {neighbour: free}
    do: move
  - name: bite
    activity: hunt
    chance: $bite
    target: {neighbour: food}
    do: {eat: $meal}
    takes: 25
  - name: chase
    activity: hunt
    target: {seen: food, within: $sight}
    do: approach
  - use: prowl
