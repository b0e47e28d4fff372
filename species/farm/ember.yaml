name: ember
about: A fire that the keeper has lit. It runs through thicket and dry grass, and leaves bare ground.
kind: plant
glyph: "^"
color: "#e6744b"
sprite: |
  ...#....
  ...##...
  ..###.#.
  .##+###.
  .#+++##.
  .#+o+##.
  ..#++#..
  ........
tags: [flame]
pace: 3
lifespan: 30
rules:
  - name: spread
    activity: burn
    target: {neighbour: [thicket, dry_grass], diagonals: true}
    do: {put: ember, replaces: [thicket, dry_grass]}
