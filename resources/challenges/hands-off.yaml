name: hands-off
about: Hold a yield for 5,000 ticks without touching anything.
purpose: play
ticks: 20000
goal:
  intro: >
    Harvest, press K to make an order of it, and hire farmhands. One room will not yield enough, so burn the
    thicket and farm there too. Then press Space and watch.
  win: {yield: {min: 280}}
  for: 5000
  untouched: true
  next: pest-control
species: [glowcap, thicket, ember, keeper, farmhand]
farm: {keeper: keeper, hires: farmhand, orders: orders, lights: thicket, flame: ember}
start:
  - {release: keeper, at: [4, 7]}
  - {release: glowcap, density: 0.7, area: [2, 4, 9, 7]}
  - {release: thicket, density: 1, area: [14, 2, 18, 12]}
level: |
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X################################X
  X##############................##X
  X#############..................#X
  X##.......####..................#X
  X#.........###....#........#....#X
  X#.........###..................#X
  X#...........+.........#........#X
  X#.........###.........#........#X
  X#.........###..................#X
  X##.......####....#........#....#X
  X#############..................#X
  X#############..................#X
  X##############................##X
  X################################X
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
