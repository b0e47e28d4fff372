name: antelope
about: Crops the grass, green or dry, and keeps its distance from lions and fire.
kind: creature
glyph: a
color: "#f7ebea"
sprite: |
  ....-.-.
  .....-..
  .....#x#
  o....##.
  .######.
  .#+++#..
  .#...#..
  .-...-..
tags: [grazer]
traits:
  upkeep: {value: 0.5, min: 0.1, max: 2, about: Energy that it burns in a tick.}
  meal: {value: 25, min: 5, max: 100, about: Energy from one cell of grass.}
  breed: {value: 300, min: 50, max: 2000, about: The energy at which it breeds.}
  sight: {value: 2, min: 1, max: 12, about: How many cells away it notices a predator.}
pace: 4
lifespan: 3000
energy: {start: 150, upkeep: $upkeep}
solid: true
diet: [green_grass, dry_grass]
climbs: 0.5
rules:
  - use: fearing_fire
  - use: fleeing
  - name: breed
    activity: breed
    if: [{energy: {min: $breed}}, {count: kin, within: 6, max: 1}]
    do: breed
  - name: graze
    activity: graze
    if: {energy: {max: $breed + 50}}
    do: {eat: $meal}
    takes: 20
  - name: step to grass
    activity: graze
    if: {energy: {max: $breed + 50}}
    target: {neighbour: food}
    do: move
  - use: roam
