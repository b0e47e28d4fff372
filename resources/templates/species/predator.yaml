name: fox
about: Hunts grazers only when it is hungry and has the ground to itself.
kind: creature
glyph: F
color: "#ff7a45"
sprite: |
  ....-..-
  ....####
  o...#x##
  #...##oo
  ######..
  .#####..
  .#...#..
  .-...-..
tags: [predator]
traits:
  meal: {value: 140, min: 20, max: 600, about: Energy from one kill.}
  bite: {value: 0.3, min: 0, max: 1, about: The chance that a bite kills.}
  sight: {value: 7, min: 1, max: 12, about: How many cells away it sees prey.}
  breed: {value: 2000, min: 500, max: 5000, about: The energy at which it breeds.}
  territory: {value: 14, min: 1, max: 24, about: It breeds only with none of its kind within this many cells.}
pace: 3
lifespan: 5000
energy: {start: 1500, upkeep: 0.6}
diet: grazer
solid: true
swaps_with: predator
rules:
  # A territory caps the number of predators, however much prey there is.
  - name: breed
    activity: breed
    if: [{energy: {min: $breed}}, {count: kin, within: $territory, max: 0}]
    do: breed
  # Sparing prey when it is full or crowded lets the prey recover.
  - name: stroll
    activity: wander
    if: {any: [{energy: {min: $breed + 200}}, {count: kin, within: 5}]}
    target: {neighbour: free}
    do: move
  - name: bite
    activity: hunt
    chance: $bite
    target: {neighbour: food}
    do: {eat: $meal}
    takes: 24
  - name: snap and miss
    activity: hunt
    target: {neighbour: food}
    do: {turn: target}
    takes: 4
  - name: chase
    activity: hunt
    target: {seen: food, within: $sight}
    do: approach
    takes: 1
  - use: prowl
