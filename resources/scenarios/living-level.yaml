name: living-level
about: Wreckers fill old rooms and cutters close old corridors, so the dwarves never finish, and life moves with them.
purpose: ecosystem
size: 128x96
seed: 1
ticks: 100000
level: rock
species: [head_dwarf, mason, wrecker, cutter]
include: [dungeon-life]
start:
  - {release: head_dwarf, count: 6, at: centre}
  - {release: mason, count: 24, at: centre}
events:
  - name: wreckers arrive
    at: 4000
    do:
      - {release: wrecker, count: 2}
      - {release: cutter, count: 3}
