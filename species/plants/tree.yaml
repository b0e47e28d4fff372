name: tree
about: Shades out grass and bushes alike, and would make a forest of the plain but for fire.
kind: plant
glyph: "♣"
color: "#1fb89c"
sprite: |
  ...+#...
  ..+###..
  .+#####.
  ..####..
  .+#####.
  +######-
  ...--...
  ...--...
traits:
  sow: {value: 0.06, min: 0, max: 1, about: The chance of casting a seed on each visit.}
  wither: {value: 0.002, min: 0, max: 0.1, about: The chance of dying on each visit.}
pace: 40
rules:
  - use: withering
  - name: cast a seed
    activity: spread
    chance: $sow
    target: {random_within: 3}
    do: {put: tree, replaces: [green_grass, dry_grass, bush, stump, ash]}
