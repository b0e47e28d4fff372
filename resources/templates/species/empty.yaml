name: critter
kind: creature
glyph: c
color: "#8ecbff"
energy: {start: 150}
rules: []
