name: watcher
about: Has no nose, and runs down what it sees. A wall or a door hides its prey.
glyph: W
color: "#4f9dff"
sprite: |
  ...#..#.
  ...####.
  ...oxox.
  #..####.
  #.####..
  .#####..
  .#..#...
  .-..-...
tags: [predator]
traits:
  upkeep: {value: 0.6, min: 0.1, max: 3, about: Energy that it burns in a tick.}
  territory: {value: 3, min: 1, max: 24, about: It breeds only with no other predator within this many cells.}
  elbow_room: {value: 1, min: 1, max: 12, about: It hunts only with no other predator within this many cells.}
  sight: {value: 10, min: 1, max: 16, about: How many cells away it sees prey.}
pace: 3
lifespan: 5000
energy: {start: 1500, upkeep: $upkeep}
solid: true
swaps_with: predator
diet: grazer
climbs: 0.5
rules:
  - use: territory
  - use: biting
  - name: chase
    activity: hunt
    target: {seen: food, within: $sight}
    do: approach
    takes: 1
  - use: prowl
