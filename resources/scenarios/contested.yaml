name: contested
about: Borers make a maze and delvers make caverns, and the hounds decide which. Leave out the hound and see.
purpose: ecosystem
size: 128x96
seed: 1
ticks: 20000
level: rock
species: [cave_grass, moss, fungus, borer, delver, hound, spider]
start:
  - {paint: floor, area: [57, 43, 14, 10]}
  - {release: borer, count: 40}
events:
  - name: plants take root
    open_cells: 600
    do:
      - {release: cave_grass, density: 0.5}
      - {release: moss, density: 0.5}
      - {release: fungus, density: 0.7}
  - name: delvers and predators move in
    at: 2500
    do:
      - {release: delver, density: 0.005}
      - {release: hound, density: 0.005, age: {min: 0, max: 2500}}
      - {release: spider, density: 0.003, age: {min: 0, max: 4000}}
