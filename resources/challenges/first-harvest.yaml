name: first-harvest
about: Harvest, sow and fill the store by hand.
purpose: play
ticks: 10000
goal:
  intro: >
    Fill the store. Each ripe glowcap gives 3 and costs 1 to sow, so harvest these (H), sow again (S), and wait
    for them to ripen (W).
  win: {stock: {min: 50}}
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
