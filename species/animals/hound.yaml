name: hound
about: Runs down any grazer that it can see, so it needs long views and soft prey.
kind: creature
glyph: H
color: "#eb4c48"
sprite: |
  ....-...
  ....###.
  #...#o##
  #...####
  .#####o.
  .#####..
  .#-.#-..
  .#..#...
tags: [predator]
traits:
  upkeep: {value: 0.6, min: 0.1, max: 3, about: Energy that it burns in a tick.}
  sight: {value: 7, min: 1, max: 12, about: How many cells away it sees prey.}
  bite: {value: 0.3, min: 0, max: 1, about: The chance that a bite kills.}
  crack: {value: 0.03, min: 0, max: 1, about: The chance that a bite kills armoured prey.}
  meal: {value: 140, min: 20, max: 600, about: Energy from one kill.}
  breed: {value: 2000, min: 500, max: 5000, about: The energy at which it breeds.}
  territory: {value: 14, min: 1, max: 24, about: It breeds only with no other hound within this many cells.}
  elbow_room: {value: 5, min: 1, max: 12, about: It hunts only with no other hound within this many cells.}
pace: 3
lifespan: 5000
energy: {start: 1500, upkeep: $upkeep}
solid: true
swaps_with: predator
diet: grazer
climbs: 0.5
rules:
  - name: feed on the kill
    activity: feed
    if: {timer: kill, max: 4}
    do: wait
    takes: 20
  - name: breed
    activity: breed
    if: [{energy: {min: $breed}}, {count: kin, within: $territory, max: 0}]
    do: breed
  # Sparing prey when full or crowded is what keeps hounds from eating the level bare.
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
    where: {not: {is: armoured}}
    do: [{eat: $meal}, {reset: kill}]
    takes: 4
  - name: crack a shell
    activity: hunt
    chance: $crack
    target: {neighbour: armoured}
    do: [{eat: $meal}, {reset: kill}]
    takes: 4
  - name: snap and miss
    activity: hunt
    target: {neighbour: food}
    do: {turn: target}
    takes: 4
  - name: chase
    activity: hunt
    target: {seen: food, within: $sight}
    do: [approach, {gain: -0.6}]
    takes: 1
  - use: prowl
