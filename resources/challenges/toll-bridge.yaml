name: toll-bridge
about: Bring in a harvest by a road that crosses the island of four mastiffs.
purpose: play
ticks: 8500
goal:
  intro: >
    The only road from the field to the store crosses the mastiffs' island. Hold a yield of 120 and a stock of 600
    for 3,000 ticks while you touch nothing, with no more than five farmhands.
  hints:
    - hint: >
        Walk about, and watch the mastiffs. They see across lava, and each goes for the nearest prey that it sees.
    - hint: They will leave the road alone if they have something nearer to stare at, or something nearer to eat.
    - hint: >
        Pen a rabbit on the southern islet, and wait until all four stare at it before you hire anybody. Or feed
        them through the bars, and order rabbits fetched to the grass on their island, so that they never wake
        hungry for farmhands.
  win: [{yield: {min: 120}}, {stock: {min: 600}}, {standing: farmhand, max: 5}]
  for: 3000
  untouched: true
  par: {ticks: 7300, farmhands: 4, orders: 1}
species: [cave_grass, thicket, glowcap, rabbit, mastiff, keeper, farmhand]
terrains: [lava]
farm:
  keeper: keeper
  hires: farmhand
  orders: orders
  carries: rabbit
  store: store
  stock: [{of: glowcap, count: 120}]
  knows: [harvest, sow, hire]
  zones: [{zone: Far Field, area: [36, 2, 10, 15]}]
  barred: [[10, 10, 1, 1], [23, 5, 1, 3], [24, 26, 1, 1]]
start:
  - {place: store, at: [16, 6]}
  - {release: keeper, at: [13, 6]}
  - {release: glowcap, density: 0.6, area: [36, 2, 10, 15]}
  - {release: cave_grass, density: 0.9, area: [5, 7, 5, 12]}
  - {release: cave_grass, density: 1, area: [24, 13, 7, 16]}
  - {release: thicket, density: 1, area: [11, 5, 13, 22]}
  - {release: rabbit, count: 10, area: [5, 7, 5, 12]}
  - {release: mastiff, count: 4, area: [24, 5, 7, 12]}
level: |
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X##############################################X
  X###=============================#####......###X
  X##===============================###........##X
  X#=================================#..........#X
  X#===========....=====.+.......====#..........#X
  X#==========...........+.......+..............#X
  X#====...===......====.+.......====#..........#X
  X#===.....===....=======.......====#....##....#X
  X#===.....===.==========.......====#....##....#X
  X#===.....+...==========.......====#..........#X
  X#===.....===.==========.......====#..........#X
  X#===.....===.==========.......====#..........#X
  X#===.....===.==========.......====#..........#X
  X#===.....===.==========.......====#..........#X
  X#===.....===.==========.......====##........##X
  X#===.....===.==========.......====###......###X
  X#===.....===.==========.......====############X
  X#====...====.==========.......====############X
  X#===========.==========.......====############X
  X#===========.==========.......====############X
  X#===========.===========.....=====############X
  X#===========.============...======############X
  X#===========.=====================############X
  X#===========.=====================############X
  X#===========.===========.....=====############X
  X#===========...........+.....=====############X
  X#=======================.....=====############X
  X#=======================.....=====############X
  X#=================================############X
  X##===============================#############X
  X###=============================##############X
  X##############################################X
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
