name: mastiff
about: A guard dog that keeps to its room, runs down whatever it sees there, and then sleeps off the meal.
kind: creature
glyph: M
color: "#ff5f52"
sprite: |
  ....-.-.
  ....####
  #...#o##
  #.######
  .#####oo
  .######.
  .##..##.
  .#-..#-.
tags: [predator]
traits:
  sight: {value: 14, min: 1, max: 20, about: How many cells away it sees prey.}
  nap: {value: 1000, min: 50, max: 5000, about: Ticks for which it sleeps.}
states:
  awake: {}
  asleep:
    glyph: z
    color: "#9c7f8c"
    tags: []
    pace: 10
    sprite: |
      .....ooo
      ......o.
      .....ooo
      ........
      ..###.-.
      .#######
      ######-#
      -#######
pace: 2
passes: floor
solid: true
swaps_with: predator
diet: grazer
climbs: 0.5
rules:
  - name: wake
    activity: rest
    if: [{state: asleep}, {timer: nap, min: $nap}]
    do: {enter: awake}
    takes: 40
  - name: sleep
    activity: rest
    if: {state: asleep}
    do: wait
  - name: bite underfoot
    activity: hunt
    target: {here: food}
    do: [{eat: 0}, {reset: nap}, {enter: asleep}]
  - name: bite
    activity: hunt
    target: {neighbour: food}
    do: [{eat: 0}, {reset: nap}, {enter: asleep}]
  - name: chase
    activity: hunt
    target: {seen: food, within: $sight}
    do: approach
    takes: 1
  - name: patrol
    activity: hunt
    target: {neighbour: free}
    do: move
