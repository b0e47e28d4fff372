name: tremor
about: Drifts through the ground and brings the roof down, so that there is always rock to dig.
glyph: "~"
color: "#8fa3b0"
sprite: |
  ........
  .#...#..
  #.#.#.#.
  ...#...#
  ........
  .-...-..
  -.-.-.-.
  ...-...-
traits:
  falls: {value: 1, min: 0, max: 1, about: The chance in each turn that rock falls beside it.}
visible: false
passes: [open, rock]
rules:
  - name: bring rock down
    activity: fill
    chance: $falls
    target: random_neighbour
    do: fill
    continue: true
  - name: drift
    target: {random_within: 4}
    do: move
