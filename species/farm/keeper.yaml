name: keeper
about: You. Too weak to fight or dig, and to a predator just one more grazer.
kind: creature
glyph: "@"
color: "#fae174"
sprite: |
  ...##...
  .######.
  ...oo...
  ..+##+.x
  .o####ox
  ..####.x
  ..-..-.x
  ..-..-..
tags: [grazer]
pace: 2
