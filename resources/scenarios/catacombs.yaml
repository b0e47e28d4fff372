name: catacombs
about: Sextons cut galleries lined with burial niches, and build tombs and pillared crypts behind doors.
purpose: levels
size: 128x96
seed: 1
ticks: 10000
level: rock
species: [sexton]
start:
  - {release: sexton, count: 60, at: centre}
