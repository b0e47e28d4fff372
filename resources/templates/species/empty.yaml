name: critter
kind: creature
glyph: c
color: "#8ecbff"
rules: []
