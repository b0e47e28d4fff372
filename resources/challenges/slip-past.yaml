name: slip-past
about: Reach the stairs behind a pack of predators.
purpose: play
ticks: 4000
goal:
  intro: >
    Reach the stairs. Three mastiffs guard the way, and you cannot outrun them.
  hints:
    - hint: A mastiff is dangerous only while it is hungry.
    - hint: An animal that you put down at a barred door goes through the bars.
    - hint: >
        Give each mastiff a rabbit (P picks up and puts down). When all three sleep, unbar the door (U) and walk.
  win: {inside: the stairs}
  par: {ticks: 250}
  next: borrowed-teeth
species: [cave_grass, rabbit, keeper, mastiff]
farm:
  keeper: keeper
  carries: rabbit
  barred: [15, 7, 1, 1]
  zones: [{zone: the stairs, area: [33, 6, 2, 3]}]
start:
  - {release: keeper, at: [11, 7]}
  - {release: cave_grass, density: 0.9, area: [2, 2, 13, 11]}
  - {release: rabbit, count: 8, area: [2, 2, 13, 11]}
  - {release: mastiff, count: 3, area: [20, 4, 8, 7]}
level: |
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X###################################X
  X##...........######################X
  X#.............#####################X
  X#.............##...........########X
  X#.............#.............#######X
  X#.............#.............#.....#X
  X#.............+.............+.....#X
  X#.............#.............#.....#X
  X#.............#.............#######X
  X#.............##...........########X
  X#.............#####################X
  X##...........######################X
  X###################################X
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
