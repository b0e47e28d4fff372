name: moss
about: Grows beside a wall but not in a tight passage, so it thrives among the ants' islands.
kind: plant
glyph: ","
color: "#519994"
sprite: |
  ........
  .+#.....
  ###-.+#.
  .--.####
  .....--.
  ..+##...
  .#####-.
  ..---...
traits:
  sow: {value: 0.4, min: 0, max: 1, about: The chance of casting a spore on each visit.}
  wither: {value: 0.005, min: 0, max: 0.1, about: The chance of dying on each visit.}
  regrowth: {value: 250, min: 100, max: 1000, about: Ticks until it can be grazed again.}
pace: 50
regrow: {min: $regrowth - 50, max: $regrowth + 50}
roots: 0.95
habitat: {count: wall, min: 1, max: 4}
rules:
  - use: withering
  - name: cast a spore
    activity: spread
    chance: $sow
    target: {walk: 8}
    do: {put: moss}
