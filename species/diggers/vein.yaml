name: vein
about: Creeps a short way through solid rock, and leaves a vein of ore.
kind: creature
glyph: "*"
color: "#ffe680"
sprite: |
  ........
  ...o....
  ...#....
  .o#+#o..
  ...#....
  ...o..#.
  .....#+#
  ......#.
tags: [digger]
traits:
  length: {value: 16, min: 1, max: 200, about: How many steps a vein runs.}
passes: rock
lifespan: $length
rules:
  - name: kink
    activity: wander
    chance: 0.1
    do: {turn: side}
    continue: true
  - name: slant
    activity: build
    chance: 0.5
    if: [{is: diggable, at: ahead}, {is: diggable, at: [1, 1]}]
    do: [{lay: ore}, {lay: ore, at: [1, 1]}, {move: [1, 1]}]
  - name: run on
    activity: build
    if: [{is: diggable, at: ahead}, {count: bedrock, within: 2, at: ahead, max: 0}]
    do: [{lay: ore}, move]
  - name: turn from a hollow
    activity: wander
    do: {turn: side}
