name: algae
about: Threads through deep rock, away from the air, and dies back where it grows too thick.
kind: plant
glyph: "≈"
color: "#5cc0ff"
sprite: |
  .#....+.
  ..#..#..
  ..+..#..
  .#..#..#
  .#..+.#.
  ..#..##.
  ..#...+.
  .-...-..
traits:
  spread: {value: 0.2, min: 0, max: 1, about: The chance of spreading on each visit.}
  wither: {value: 0.01, min: 0, max: 0.1, about: The chance of dying on each visit.}
pace: 10
passes: rock
habitat: {count: open, sides: true, max: 0}
rules:
  - name: choke
    activity: wither
    chance: 0.5
    if: {count: kin, min: 3}
    do: {die: crowded}
  - use: withering
  - name: spread
    activity: spread
    chance: $spread
    target: {random_within: 1}
    do: {put: algae, replaces: [lichen, wall_moss, slime]}
