name: wall_moss
about: Needs a flat face of rock, where it overgrows anything else.
kind: plant
glyph: "%"
color: "#6cf090"
sprite: |
  +##+##+#
  ########
  #-##-###
  #.#-.#-#
  -.#..#.#
  ..-..#.-
  .....-..
  ........
traits:
  spread: {value: 0.2, min: 0, max: 1, about: The chance of creeping on each visit.}
  wither: {value: 0.01, min: 0, max: 0.1, about: The chance of dying on each visit.}
pace: 10
passes: rock
habitat:
  pattern: |
    ooo
    #@#
  rotate: true
rules:
  - use: withering
  - name: creep along the wall
    activity: spread
    chance: $spread
    target: {random_within: 1}
    do: {put: wall_moss, replaces: [lichen, slime, algae]}
