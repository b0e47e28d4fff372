name: slime
about: Oozes through the rock until it meets air, then buds back into the depths.
kind: plant
glyph: "~"
color: "#ff8ce6"
sprite: |
  ........
  ..+###..
  .+o####.
  .######.
  ########
  #-##-##-
  -.#-..#.
  ..-...-.
traits:
  spread: {value: 0.2, min: 0, max: 1, about: The chance of budding on each visit.}
  wither: {value: 0.01, min: 0, max: 0.1, about: The chance of dying on each visit.}
pace: 10
passes: rock
rules:
  - use: withering
  - name: ooze towards the air
    activity: wander
    if: {count: open, sides: true, max: 0}
    target: random_neighbour
    where: {not: {is: [wall_moss, slime, algae]}}
    do: move
  - name: bud into the rock
    activity: spread
    chance: $spread
    if: {count: open, sides: true}
    target: {random_within: 2}
    where: {count: open, sides: true, max: 1}
    do: {put: slime, replaces: lichen}
