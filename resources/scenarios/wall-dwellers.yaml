name: wall-dwellers
about: Four growths compete inside the rock, and the shape of the walls picks the winner. Try it on any level.
purpose: ecosystem
seed: 1
ticks: 10000
level: levels/three-styles.txt
species: [lichen, wall_moss, slime, algae]
start:
  - {release: lichen, density: 0.05}
  - {release: wall_moss, density: 0.2}
  - {release: slime, density: 0.05}
  - {release: algae, density: 0.05}
