name: fire
about: Runs through dry grass and trees, sets bushes ablaze, and leaves ash.
kind: plant
glyph: "^"
color: "#ff5a26"
sprite: |
  ........
  ...#....
  ...##...
  ..###.#.
  .##+###.
  .#+++##.
  .#+o+#..
  ..+o+...
tags: [flame]
traits:
  burning: {value: 5, min: 1, max: 30, about: Ticks for which a cell burns.}
rules:
  - name: burn out
    activity: burn
    if: {age: {min: $burning}}
    do: {become: ash}
  - name: spread
    activity: burn
    target: {random_within: 1}
    where: {is: [dry_grass, tree]}
    do: {put: fire, replaces: [dry_grass, tree]}
  - name: light a bush
    activity: burn
    target: {random_within: 1}
    where: {is: bush}
    do: {put: blaze, replaces: bush}
