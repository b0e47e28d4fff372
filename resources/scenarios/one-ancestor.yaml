name: one-ancestor
about: One grazer is let loose on three realms. Its gut is inherited, and it becomes three.
purpose: evolution
size: 384x192
seed: 1
ticks: 20000
level: rock
overlay: forager.gut
species: [head_dwarf, mason, ant, maze_digger, cave_grass, moss, fungus, forager]
start:
  - {paint: bedrock, area: [[126, 0, 4, 192], [254, 0, 4, 192]]}
  - {paint: floor, area: [64, 96, 257, 1], stretches: true}
  # Animals pass a row of doors, but diggers take it for a border.
  - {paint: door, area: [[126, 96, 4, 1], [254, 96, 4, 1]]}
  - {paint: lock, area: [[126, 96, 4, 1], [254, 96, 4, 1]]}
  - {release: head_dwarf, count: 20, at: [64, 96]}
  - {release: mason, count: 100, at: [64, 96]}
  - {release: ant, count: 100, at: [192, 96]}
  - {release: maze_digger, count: 80, at: [320, 96]}
events:
  - name: plants take root
    at: 1200
    do:
      - {release: cave_grass, density: 0.5, ripe: 0.5}
      - {release: moss, density: 0.5, ripe: 0.5}
      - {release: fungus, density: 0.7, ripe: 0.5}
  - name: foragers move in
    at: 2500
    do: {release: forager, density: 0.02, age: {min: 0, max: 1500}}
