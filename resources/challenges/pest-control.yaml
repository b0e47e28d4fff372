name: pest-control
about: Reach a high yield on a farm that is overrun by slugs.
purpose: play
ticks: 12000
goal:
  intro: >
    Hold a yield of 370 for 1,000 ticks while you touch nothing, with no more than four farmhands. They know their
    work, but the slugs get there first.
  hints:
    - hint: No order outsows the slugs. Look at what else lives on this level.
    - hint: Toads eat slugs, but never go through a door on their own.
    - hint: Unbar the south cave (U), and carry two toads (P) into each hall.
  win: [{yield: {min: 370}}, {standing: farmhand, max: 4}]
  for: 1000
  untouched: true
  par: {ticks: 3000, farmhands: 4, orders: 5}
  next: hold-the-level
species: [moss, glowcap, bait, slug, toad, keeper, farmhand]
groups:
  - group: orders
    rules:
      - do: {hire: 4}
      - do: {harvest: glowcap, in: West Hall, above: 40}
      - do: {harvest: glowcap, in: East Hall, above: 40}
      - do: {sow: glowcap, in: West Hall, below: 20}
      - do: {sow: glowcap, in: East Hall, below: 20}
farm:
  keeper: keeper
  hires: farmhand
  orders: orders
  bait: bait
  carries: [toad, slug, bait]
  stock: [{of: glowcap, count: 200}]
  knows: [harvest, sow, hire]
  zones:
    - {zone: West Hall, area: [2, 2, 16, 9]}
    - {zone: East Hall, area: [23, 2, 16, 9]}
  barred: [20, 13, 1, 1]
start:
  - {release: keeper, at: [20, 10]}
  - {release: farmhand, count: 4, at: [20, 6]}
  - {release: glowcap, density: 0.2, area: [2, 2, 37, 9], ripe: 0.5}
  - {release: moss, density: 0.7}
  - {release: slug, count: 30, area: [2, 2, 37, 9], age: {min: 0, max: 2000}}
  - {release: toad, count: 6, area: [15, 14, 11, 4]}
level: |
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X#######################################X
  X##..............#######..............##X
  X#................#...#................#X
  X#................#...#................#X
  X#................#...#................#X
  X#.....#....#.....+...+.....#....#.....#X
  X#................#...#................#X
  X#................#...#................#X
  X#................#...#................#X
  X##..............##...##..............##X
  X##################...##################X
  X##################...##################X
  X###################+###################X
  X###############.........###############X
  X##############...........##############X
  X##############...........##############X
  X###############.........###############X
  X#######################################X
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
