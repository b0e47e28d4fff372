name: delve
about: Three floors that dwarves are still digging, and a hero whom the game moves.
size: 96x64
ticks: 900
floors: [{}, {}, {}]
species:
  - head_dwarf
  - mason
  - cave_grass
  - moss
  - rabbit
  - vole
  - hound
  # With no rules it stands still. Hounds hunt any grazer.
  - {name: hero, kind: creature, glyph: "@", color: "#ffe14d", tags: [grazer]}
start:
  - {release: head_dwarf, count: 4, at: centre}
  - {release: mason, count: 10, at: centre}
events:
  - at: 900
    do:
      - connect
      - {place: start, in: room, area: [24, 16, 48, 32], floor: 1}
      - {stairs: 1}
      - {place: crown, farthest_from: stairs_up, floor: 3}
      - {place: chest, count: 6, apart: 8, properties: {gold: 10}}
      - {release: cave_grass, density: 0.5}
      - {release: moss, density: 0.5}
      - {release: rabbit, count: 24}
      - {release: vole, count: 12}
      - {release: hound, count: 3, floor: 1}
      - {release: hound, count: 5, floor: 2}
      - {release: hound, count: 7, floor: 3}
