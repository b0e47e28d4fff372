name: evolving-diggers
about: Grubbers inherit how wide they dig. With swoopers they keep to tunnels. Leave out the swooper, and they clear the level.
purpose: evolution
size: 128x96
seed: 1
ticks: 20000
level: rock
species: [grubber, tremor, swooper]
start:
  - {paint: floor, area: [60, 44, 8, 8]}
  - {release: grubber, count: 40}
  - {release: tremor, count: 12}
events:
  - {name: swoopers fly in, at: 500, every: 500, do: {release: swooper, count: 2}}
