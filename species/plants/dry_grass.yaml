name: dry_grass
about: Old grass that carries fire, and in which a tree now and then takes root.
kind: plant
glyph: '"'
color: "#a49963"
sprite: |
  +...+...
  #...#..+
  .#..#..#
  .#.#..#.
  .#.#..#.
  ..##.#..
  ..####..
  ..----..
traits:
  acorn: {value: 0.00001, min: 0, max: 0.001, about: The chance of a tree on each visit.}
pace: 20
rules:
  - name: give way to a sapling
    activity: grow
    chance: $acorn
    do: {become: tree}
  - use: seeding_grass
