name: first-harvest
about: Fill the store.
purpose: play
ticks: 10000
goal:
  intro: >
    Get 50 glowcap into the store. H harvests, S sows and W waits.
  hints:
    - hint: The ten that stand here give only 30, and picking one kills it.
    - hint: A glowcap costs 1 to sow, ripens in 300 ticks and gives 3.
    - hint: Harvest all ten, sow a dozen near the walls, wait until they are ripe, and harvest those.
  win: {stock: {min: 50}}
  par: {ticks: 800}
  next: slip-past
species: [glowcap, keeper, farmhand]
farm: {keeper: keeper, hires: farmhand, orders: orders}
start:
  - {release: keeper, at: [4, 6]}
  - {release: glowcap, count: 10, area: [7, 3, 9, 6]}
level: |
  XXXXXXXXXXXXXXXXXXXXXX
  X####################X
  X#####.......########X
  X###.............####X
  X##...............###X
  X##.......#........##X
  X##................##X
  X##...............###X
  X###.............####X
  X########......######X
  X####################X
  XXXXXXXXXXXXXXXXXXXXXX
