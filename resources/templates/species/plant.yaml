name: herb
about: Spreads to bare ground nearby, and grows back from its roots when it is grazed.
kind: plant
glyph: '"'
color: "#5f9e4f"
sprite: |
  ........
  ..+..+..
  ..#..#..
  +.#.#..+
  .#.##.#.
  ..####..
  ...--...
  ........
traits:
  sow: {value: 0.4, min: 0, max: 1, about: The chance of casting a seed in each turn.}
  regrowth: {value: 250, min: 60, max: 1000, about: Ticks until it can be grazed again.}
pace: 50
regrow: {min: $regrowth - 50, max: $regrowth + 50}
# Roots that outlive grazing are what stops grazers from eating the level bare.
roots: 0.95
rules:
  - name: wither
    chance: 0.005
    do: {die: withered}
  - name: cast a seed
    chance: $sow
    target: {walk: 4}
    do: {put: herb}
