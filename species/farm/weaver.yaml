name: weaver
about: A harmless spider that spins a skein of silk from each moth that it catches. It never goes through a door.
kind: creature
glyph: "X"
color: "#c278ff"
sprite: |
  ...o....
  #..o...#
  .#.##.#.
  ..#++#..
  ###++###
  ..####..
  .#x##x#.
  #..--..#
tags: [predator, tame]
traits:
  upkeep: {value: 0.05, min: 0, max: 1, about: Energy that it burns in a tick.}
  spinning: {value: 200, min: 1, max: 1000, about: Ticks that a skein takes.}
  territory: {value: 8, min: 1, max: 24, about: It breeds only with no other weaver within this many cells.}
  elbow_room: {value: 2, min: 1, max: 12, about: It hunts only with no other weaver within this many cells.}
pace: 10
passes: floor
energy: {start: 500, upkeep: $upkeep, max: 1000}
diet: moth
rules:
  - name: breed
    activity: breed
    if: [{energy: {min: 900}}, {count: kin, within: $territory, max: 0}]
    do: breed
  - name: catch and spin
    activity: hunt
    if: {count: kin, within: $elbow_room, max: 0}
    target: {neighbour: food}
    do: [{eat: 100}, {put: silk}]
    takes: $spinning
  - name: lie in wait
    activity: hunt
    chance: 0.6
    do: wait
  - use: prowl
