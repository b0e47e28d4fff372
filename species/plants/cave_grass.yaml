name: cave_grass
about: Makes seed only well clear of the walls, so it needs rooms, where it crowds out moss.
kind: plant
glyph: '"'
color: "#76ba67"
sprite: |
  ........
  ...+....
  +..#..+.
  #..#..#.
  .#.#.#..
  .#.#.#.+
  ..###.#.
  ..----..
traits:
  sow: {value: 0.8, min: 0, max: 1, about: The chance of casting a seed on each visit.}
  wither: {value: 0.005, min: 0, max: 0.1, about: The chance of dying on each visit.}
  regrowth: {value: 250, min: 100, max: 1000, about: Ticks until it can be grazed again.}
pace: 50
regrow: {min: $regrowth - 50, max: $regrowth + 50}
roots: 0.95
habitat: {count: wall, max: 3}
rules:
  - use: withering
  - name: seed in the open
    activity: spread
    chance: $sow
    if: {count: wall, max: 0}
    target: {walk: 4}
    do: {put: cave_grass, replaces: moss}
