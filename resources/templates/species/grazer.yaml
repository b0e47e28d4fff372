name: deer
about: Eats plants when it is hungry, breeds where there is room, and runs from predators.
kind: creature
glyph: d
color: "#e3c598"
sprite: |
  ....-.-.
  .....-..
  ....###.
  ....#x##
  o#####..
  .#####..
  .#...#..
  .-...-..
tags: [grazer]
traits:
  meal: {value: 40, min: 5, max: 200, about: Energy from one plant.}
  breed: {value: 200, min: 50, max: 1000, about: The energy at which it breeds.}
  crowd: {value: 2, min: 0, max: 12, about: It breeds only with at most this many of its kind close by.}
  sight: {value: 4, min: 1, max: 12, about: How many cells away it notices a predator.}
pace: 4
lifespan: 3000
energy: {start: 150, upkeep: 0.5}
diet: plant
solid: true
swaps_with: grazer
rules:
  - name: flee
    activity: flee
    target: {seen: predator, within: $sight}
    do: flee
    takes: 2
  - name: breed
    activity: breed
    if: [{energy: {min: $breed}}, {count: kin, within: 2, max: $crowd}]
    do: breed
  # It stops eating when it is full, which leaves plants for others.
  - name: graze
    activity: graze
    if: {energy: {max: $breed + 50}}
    do: {eat: $meal}
    takes: 10
  - name: step to food
    activity: graze
    if: {energy: {max: $breed + 50}}
    target: {neighbour: food}
    where: {is: free}
    do: move
  - use: roam
