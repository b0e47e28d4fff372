name: dwarves
about: Head dwarves drive tunnels through solid rock, and masons widen them into rooms with doors.
purpose: levels
size: 128x96
seed: 1
ticks: 10000
level: rock
species: [head_dwarf, mason]
start:
  - {release: head_dwarf, count: 10, at: centre}
  - {release: mason, count: 50, at: centre}
