name: ash
about: Burnt ground, which cannot burn again and soon turns green.
kind: plant
glyph: "."
color: "#38383e"
sprite: |
  ........
  .#....-.
  ....#...
  ..-.....
  ......#.
  .#.+#...
  ..####-.
  ........
pace: 20
rules:
  - name: turn green
    activity: grow
    if: {age: {min: 40}}
    do: {become: green_grass}
