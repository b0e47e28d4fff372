name: gem
about: What a pick mole turns up. It cannot be sown, and it is lost in the rubble if it is left.
kind: creature # A plant could be sown.
glyph: "♦"
color: "#fd4c9e"
sprite: |
  ........
  ..+o+#..
  .+o+###.
  ++++###-
  .#+###-.
  ..###-..
  ...#-...
  ........
pace: 100
lifespan: 3000
harvest: 6
