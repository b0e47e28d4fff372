part: four-halls
about: Four halls of glowcap with farmhands and toads, inside a mossy gallery where slugs breed. It fits 56x39 of rock.
species: [moss, glowcap, slug, toad, farmhand]
farm:
  stock: [{of: glowcap, count: 200}]
  knows: [harvest, sow, hire]
  zones:
    - {zone: Spring Hall, area: [6, 6, 19, 11]}
    - {zone: Summer Hall, area: [31, 6, 19, 11]}
    - {zone: Autumn Hall, area: [6, 22, 19, 11]}
    - {zone: Winter Hall, area: [31, 22, 19, 11]}
start:
  - {paint: floor, area: [[6, 6, 19, 11], [31, 6, 19, 11], [6, 22, 19, 11], [31, 22, 19, 11]]}
  - {paint: floor, area: [[2, 2, 52, 3], [2, 34, 52, 3], [2, 2, 3, 35], [51, 2, 3, 35]]}
  - {paint: floor, area: [[26, 8, 4, 23], [10, 18, 36, 3]]}
  - {paint: rock, area: [[11, 11, 2, 1], [18, 11, 2, 1], [36, 11, 2, 1], [43, 11, 2, 1]]}
  - {paint: rock, area: [[11, 27, 2, 1], [18, 27, 2, 1], [36, 27, 2, 1], [43, 27, 2, 1]]}
  - {paint: door, area: [[25, 11, 1, 1], [30, 11, 1, 1], [25, 27, 1, 1], [30, 27, 1, 1]]}
  - {paint: door, area: [[15, 17, 1, 1], [40, 17, 1, 1], [15, 21, 1, 1], [40, 21, 1, 1]]}
  - {paint: door, area: [[5, 11, 1, 1], [50, 11, 1, 1], [5, 27, 1, 1], [50, 27, 1, 1]]}
  - {release: glowcap, density: 0.45, ripe: 0.5, area: [6, 6, 19, 11]}
  - {release: glowcap, density: 0.45, ripe: 0.5, area: [31, 6, 19, 11]}
  - {release: glowcap, density: 0.45, ripe: 0.5, area: [6, 22, 19, 11]}
  - {release: glowcap, density: 0.45, ripe: 0.5, area: [31, 22, 19, 11]}
  - {release: toad, count: 3, area: [6, 6, 19, 11]}
  - {release: toad, count: 3, area: [31, 6, 19, 11]}
  - {release: toad, count: 3, area: [6, 22, 19, 11]}
  - {release: toad, count: 3, area: [31, 22, 19, 11]}
  - {release: moss, density: 0.7}
  - {release: slug, count: 40, age: {min: 0, max: 2000}}
  - {release: farmhand, count: 16, at: centre}
