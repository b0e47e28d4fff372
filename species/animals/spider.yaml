name: spider
about: Hides and waits for a grazer to blunder past, living on very little, and never goes through a door.
kind: creature
glyph: S
color: "#ff6bf0"
sprite: |
  .#....#.
  #.#..#.#
  ..####..
  ###++###
  ..####..
  .#o##o#.
  #..--..#
  #......#
tags: [predator]
traits:
  upkeep: {value: 0.12, min: 0.02, max: 1, about: Energy that it burns in a tick.}
  bite: {value: 0.3, min: 0, max: 1, about: The chance that a bite kills.}
  meal: {value: 240, min: 20, max: 600, about: Energy from one kill.}
  breed: {value: 1000, min: 300, max: 5000, about: The energy at which it breeds.}
  territory: {value: 8, min: 1, max: 24, about: It breeds only with no other spider within this many cells.}
  elbow_room: {value: 5, min: 1, max: 12, about: It hunts only with no other spider within this many cells.}
  restless: {value: 0.015, min: 0, max: 0.2, about: The chance in each turn of giving up its hiding place.}
pace: 4
lifespan: 8000
passes: floor
energy: {start: 750, upkeep: $upkeep}
solid: true
swaps_with: predator
diet: grazer
climbs: 0.5
rules:
  - name: breed
    activity: breed
    if: [{energy: {min: $breed}}, {count: kin, within: $territory, max: 0}]
    do: breed
  # Like a hound, it spares prey when it is full or has a rival near.
  - name: pounce
    activity: hunt
    chance: $bite
    if: [{energy: {max: $breed + 200}}, {count: kin, within: $elbow_room, max: 0}]
    target: {neighbour: food}
    where: {is: passable}
    do: [{eat: $meal}, {hide: false}]
    takes: 64
  - name: give up the spot
    activity: wander
    chance: $restless
    if: hidden
    do: {hide: false}
  - name: lie in wait
    activity: hunt
    if: hidden
    do: wait
  - name: hide
    activity: hunt
    chance: 0.06
    do: hide
  - use: roam
