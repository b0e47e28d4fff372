name: long-haul
about: Raise the yield of a farm whose store is a long walk from its field.
purpose: play
ticks: 14000
goal:
  intro: >
    Only what reaches the store on the island counts. Hold a yield of 160 for 2,000 ticks while you touch nothing,
    with no more than four farmhands.
  hints:
    - hint: Follow one farmhand. It spends most of its day on the causeway, and no order makes it walk faster.
    - hint: Either the road or the field has to move. Glowcap grows only near rock, and honey ants can be carried.
    - hint: >
        An ant that you put down at the west end of the field digs a short cut to bait by the store. Or lay bait on
        the landing, where an ant hollows out a cave to sow.
  win: [{yield: {min: 160}}, {standing: farmhand, max: 4}]
  for: 2000
  untouched: true
  par: {ticks: 3500, farmhands: 4, orders: 1}
  next: firebreak
species: [glowcap, bait, honey_ant, keeper, farmhand]
terrains: [water]
groups:
  - group: orders
    rules:
      - do: {harvest: glowcap, in: Far Field, above: 40}
farm:
  keeper: keeper
  hires: farmhand
  orders: orders
  bait: bait
  carries: [honey_ant, bait]
  store: store
  stock: [{of: glowcap, count: 60}]
  knows: [harvest, sow, hire]
  zones: [{zone: Far Field, area: [25, 2, 19, 10]}]
  barred: [41, 20, 1, 1]
start:
  - {place: store, at: [9, 7]}
  - {release: keeper, at: [8, 7]}
  - {release: farmhand, count: 2, at: [34, 7]}
  - {release: glowcap, density: 0.6, area: [25, 2, 19, 10]}
  - {release: honey_ant, count: 4, area: [42, 19, 4, 5]}
level: |
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X##############################################X
  X###~~~~~~~~~##############...............#####X
  X##~~~~~~~~~~~############.................####X
  X#~~~~~~~~~~~~~##########...................###X
  X#~~~~~~~~~~~~.##########...................###X
  X#~~~~~~...~~~.##########......#.....#......###X
  X#~~~~~~.......##########......#.....#......###X
  X#~~~~~~...~~~.##########...................###X
  X#~~~~~~~.~~~~.##########...................###X
  X#~~~~~~~.~~~~~###########.................####X
  X#~~~~~~~.~~~~~############...............#####X
  X#~~~~~~~.~~~~~#########################.######X
  X#~~~~~~~.~~~~~#########################.######X
  X#~~~~~~~.~~~~~#########################.######X
  X#~~~~~~~.~~~~~#########################.######X
  X#~~~~~~~.~~~~~~~~~~~~~~~~~~~~~~~~~~~~##.######X
  X#~~~~~~~.~~~~~~~~~~~~~~~~~~~~~~~~~~~~~#.XXXXXXX
  X#~~~~~~~.~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.XXXXXXX
  X#~~~~~~~.~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.XX..XXX
  X#~~~~~~~................................+....XX
  X#~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~#X....XX
  X#~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~#X....XX
  X##~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~##XX..XXX
  X###~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~###XXXXXXX
  X########################################XXXXXXX
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
