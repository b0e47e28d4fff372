name: silk
about: A skein that a weaver has spun. It cannot be sown, and it rots if it is left.
kind: creature # A plant could be sown.
glyph: "§"
color: "#f4f0e6"
sprite: |
  .------.
  ..#o##..
  ..+###..
  ..##+#..
  ..#+##..
  ..###+#.
  .------#
  .......#
pace: 100
lifespan: 3000
harvest: 8
