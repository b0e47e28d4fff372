name: blaze
about: A burning bush, hot enough to throw sparks and to light even green grass.
kind: plant
glyph: "!"
color: "#fff07a"
sprite: |
  ..#...#.
  #.##..#.
  #.###.##
  ###+####
  ##+o+###
  #+ooo+#.
  .+ooo+#.
  ..----..
tags: [flame]
traits:
  burning: {value: 12, min: 1, max: 50, about: Ticks for which it burns.}
rules:
  - name: burn down
    activity: burn
    if: {age: {min: $burning}}
    do: {become: stump}
  - name: throw a spark
    activity: burn
    target: {random_within: 2}
    where: {is: [green_grass, dry_grass, tree]}
    do: {put: fire, replaces: [green_grass, dry_grass, tree]}
