name: snapper
about: Hunts by sight. Its jaw is inherited, cracks shells, and is tiring to carry.
glyph: N
color: "#ff5f52"
sprite: |
  ........
  ...####.
  ..##o###
  #.###o.o
  #####...
  .####o.o
  .#######
  .-..-...
tags: [predator]
traits:
  jaw: {value: 0.1, min: 0, max: 1, varies: 0.1, mutation: {chance: 0.5, by: 0.15}, about: At 1 it cracks half of the shells that would turn its bite aside.}
  bite: {value: 0.3, min: 0, max: 1, about: The chance that a bite kills prey with no shell.}
  meal: {value: 140, min: 20, max: 600, about: Energy from one kill.}
  sight: {value: 7, min: 1, max: 12, about: How many cells away it sees prey.}
pace: 3
lifespan: 5000
energy: {start: 1500, upkeep: 0.5 + 0.1 * $jaw}
solid: true
swaps_with: predator
diet: grazer
climbs: 0.5
rules:
  - use: territory
  - name: bite
    activity: hunt
    target: {neighbour: food}
    where: {chance: $bite * (1 - $target.shell * (0.9 - 0.5 * $jaw))}
    do: [{eat: $meal}, {reset: kill}]
    takes: 4
  - name: snap and lose it
    activity: hunt
    target: {neighbour: food}
    do: {turn: target}
    takes: 10
  - name: chase
    activity: hunt
    target: {seen: food, within: $sight}
    do: [approach, {gain: -0.6}]
    takes: 1
  - use: prowl
