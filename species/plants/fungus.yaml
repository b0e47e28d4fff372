name: fungus
about: Lives in tight passages and ripens slowly, and its spores drift far along them.
kind: plant
glyph: "♠"
color: "#a68ad0"
sprite: |
  ........
  ..###...
  .#+#+#..
  .-----..
  ...+..#.
  ...+.###
  ...+..+.
  ........
traits:
  sow: {value: 0.4, min: 0, max: 1, about: The chance of casting a spore on each visit.}
  wither: {value: 0.005, min: 0, max: 0.1, about: The chance of dying on each visit.}
  regrowth: {value: 620, min: 200, max: 2000, about: Ticks until it can be grazed again.}
pace: 50
regrow: {min: $regrowth - 150, max: $regrowth + 150}
roots: 0.95
habitat: {count: wall, min: 4}
rules:
  - use: withering
  - name: cast a spore
    activity: spread
    chance: $sow
    target: {walk: 16}
    do: {put: fungus}
