name: stump
about: What is left of a burnt bush, which soon sprouts again.
kind: plant
glyph: "_"
color: "#7d62a0"
sprite: |
  ........
  ........
  .#...#..
  ..#.#...
  ..###.#.
  ...###..
  ...##...
  ..----..
pace: 40
rules:
  - name: sprout
    activity: grow
    if: {age: {min: 150}}
    do: {become: bush}
