name: pest-control
about: Reach a yield that the pests make impossible until something eats them.
purpose: play
ticks: 12000
goal:
  intro: >
    Four farmhands are all that you may have. They know their work, but the slugs get there first. The toads in the south cave eat slugs, and never go
    through a door on their own.
  win: [{yield: {min: 370}}, {standing: farmhand, max: 4}]
  for: 1000
  untouched: true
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
