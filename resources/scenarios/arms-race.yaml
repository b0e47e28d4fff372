name: arms-race
about: Shells thicken where there are snappers, and jaws follow. Leave out the snapper, and the shells are lost.
purpose: evolution
size: 128x96
seed: 1
ticks: 30000
level: rock
species: [head_dwarf, mason, cave_grass, moss, shellback, snapper]
start:
  - {release: head_dwarf, count: 10, at: centre}
  - {release: mason, count: 50, at: centre}
events:
  - name: plants take root
    at: 800
    do:
      - {release: cave_grass, density: 0.5, ripe: 0.5}
      - {release: moss, density: 0.5, ripe: 0.5}
  - name: shellbacks move in
    at: 1200
    do: {release: shellback, density: 0.02, age: {min: 0, max: 1500}}
  - name: snappers move in
    at: 2500
    do: {release: snapper, density: 0.005, age: {min: 0, max: 2500}}
