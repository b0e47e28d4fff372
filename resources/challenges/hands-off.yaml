name: hands-off
about: Hold a yield for 5,000 ticks without touching anything.
purpose: play
ticks: 20000
goal:
  intro: >
    Make this place yield 280 in every 1,000 ticks, and go on doing so for 5,000 ticks while you touch nothing.
  hints:
    - hint: Farmhands (F) can do whatever you have done by hand. K makes an order of your last chore.
    - hint: Spores are slow to fill the gaps. Sown ground yields more, and so does a second room. Thicket is dry.
    - hint: >
        Harvest and press K. Burn the thicket (L), sow its room and press K again. Hire four farmhands, and press
        Space.
  win: {yield: {min: 280}}
  for: 5000
  untouched: true
  par: {ticks: 7600, farmhands: 4, orders: 3}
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
