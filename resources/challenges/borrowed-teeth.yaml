name: borrowed-teeth
about: Get into a sealed room.
purpose: play
ticks: 8000
goal:
  intro: >
    Stand in the vault. It has no door, and you cannot dig.
  hints:
    - hint: The honey ants can dig, but they need a reason.
    - hint: They smell bait through rock, and dig straight towards it. Bait (B) costs 5 from the store.
    - hint: >
        Harvest two glowcap, and lay bait in the passage due west of the vault, so that the vault is in their way.
  win: {inside: the vault}
  par: {ticks: 750}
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
