name: grass
about: Covers every cell of a pasture, and grows back ten ticks after it is eaten.
kind: plant
glyph: '"'
color: "#74ab4a"
sprite: |
  ........
  .+....+.
  .#..+.#.
  .#..#.#.
  ..#.#.#.
  +.#.##..
  .#####..
  ..---...
traits:
  regrowth: {value: 10, min: 1, max: 100, about: Ticks until it can be eaten again.}
regrow: $regrowth
counts: ripe
