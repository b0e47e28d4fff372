name: borrowed-teeth
about: Get diggers to open the way to a sealed room.
purpose: play
ticks: 8000
goal:
  intro: >
    You cannot dig, but the honey ants beyond the vault will dig straight towards bait. Harvest enough to pay for
    some, and lay it so that the vault is in their way.
  win: {inside: the vault}
  next: hands-off
species: [glowcap, bait, keeper, honey_ant]
farm:
  keeper: keeper
  bait: bait
  carries: [bait, honey_ant]
  zones: [{zone: the vault, area: [19, 10, 4, 5]}]
start:
  - {release: keeper, at: [5, 4]}
  - {release: glowcap, count: 12, area: [2, 2, 8, 5]}
  - {release: honey_ant, count: 5, area: [29, 11, 5, 3]}
level: |
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X###################################X
  X##......###########################X
  X#........#...######################X
  X#........+...######################X
  X#........#...######################X
  X##......##...######################X
  X##########...######################X
  X##########...######################X
  X##########...######################X
  X##########...#####....#######...###X
  X##########...#####....######.....##X
  X##########...#####....######.....##X
  X##########...#####....######.....##X
  X##########...#####....#######...###X
  X##########...######################X
  X##########...######################X
  X##########...######################X
  X###################################X
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
