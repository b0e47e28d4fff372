name: lichen
about: Crusts any exposed rock and blows across gaps, but loses every contest for a cell.
kind: plant
glyph: "*"
color: "#fff27a"
sprite: |
  .+#.....
  #..#..+.
  #..#.#.#
  .#-...-.
  ....+#..
  .+.#..#.
  #.##..#.
  .-..#-..
traits:
  spread: {value: 0.3, min: 0, max: 1, about: The chance of casting a spore on each visit.}
  wither: {value: 0.01, min: 0, max: 0.1, about: The chance of dying on each visit.}
pace: 10
passes: rock
habitat: {count: open}
rules:
  - use: withering
  - name: cast a spore
    activity: spread
    chance: $spread
    target: {random_within: 3}
    do: {put: lichen}
