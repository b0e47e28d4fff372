name: nose-and-eye
about: One predator hunts by scent and one by sight, with the same prey and the same bite. The level picks the winner, so try it on any.
purpose: ecosystem
seed: 1
ticks: 20000
level: levels/three-styles.txt
overlay: scent
species: [weed, mouse, sniffer, watcher]
start:
  - {release: weed, density: 0.8, ripe: 0.5}
  - {release: mouse, density: 0.03, age: {min: 0, max: 1500}}
  - {release: sniffer, density: 0.004, age: {min: 0, max: 2500}}
  - {release: watcher, density: 0.004, age: {min: 0, max: 2500}}
events:
  # A steady supply, so that the better hunter takes the larger share and neither can eat the level bare.
  - {name: mice wander in, every: 20, do: {release: mouse, density: 0.002}}
