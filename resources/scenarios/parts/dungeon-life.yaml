part: dungeon-life
about: Three plants, three grazers and two predators that move in, once each, as the level opens up.
species: [cave_grass, moss, fungus, rabbit, vole, beetle, invader, hound, spider]
events:
  - name: plants take root
    at: 400
    open_cells: 1000
    do:
      - {release: cave_grass, density: 0.5, ripe: 0.5}
      - {release: moss, density: 0.5, ripe: 0.5}
      - {release: fungus, density: 0.5, ripe: 0.5}
  - name: grazers move in
    at: 400
    open_cells: 1000
    delay: 400
    do:
      - {release: rabbit, density: 0.02, age: {min: 0, max: 1500}}
      - {release: vole, density: 0.02, age: {min: 0, max: 1500}}
      - {release: beetle, density: 0.02, age: {min: 0, max: 1500}}
  - name: predators move in
    at: 400
    open_cells: 1000
    delay: 1200
    do:
      - {release: hound, density: 0.005, age: {min: 0, max: 2500}}
      - {release: spider, density: 0.005, age: {min: 0, max: 4000}}
