name: firebreak
about: Keep a hayfield from burning, beside a plain that catches fire again and again.
purpose: play
ticks: 10000
goal:
  intro: >
    The lava sets the plain alight every 400 ticks. Keep 120 dry grass standing in the Hayfield for 4,000 ticks
    while you touch nothing.
  hints:
    - hint: >
        Fire needs an unbroken trail of dry grass, corners included. Bare ground is green again in no time, and dry
        200 ticks later.
    - hint: >
        Grass cannot seed where something else stands, and dry grass can be picked up. Glowcap does not grow in the
        middle ford, but bait lies anywhere.
    - hint: >
        Sow a hedge of glowcap across the outer fords while they are green, and order a row of bait kept in the
        middle one. Or have farmhands fetch the dry grass from all three to the islets, and light it there.
  win: {standing: dry_grass, in: Hayfield, min: 120}
  for: 4000
  untouched: true
  par: {ticks: 5600, farmhands: 1, orders: 3}
  next: toad-hall
species: [green_grass, dry_grass, fire, ash, glowcap, bait, keeper, farmhand]
without: [tree, bush, blaze, stump]
terrains: [water, lava]
farm:
  keeper: keeper
  hires: farmhand
  orders: orders
  bait: bait
  carries: [dry_grass, bait]
  lights: dry_grass
  flame: fire
  stock: [{of: glowcap, count: 40}]
  knows: [harvest, sow, hire]
  zones:
    - {zone: Garden, area: [2, 7, 6, 11]}
    - {zone: Hayfield, area: [10, 2, 8, 20]}
start:
  - {release: keeper, at: [7, 12]}
  - {release: glowcap, density: 1, area: [2, 7, 6, 11]}
  - {release: dry_grass, density: 1, area: [10, 2, 34, 20]}
events:
  - name: the lava spits
    every: 400
    do:
      - {remove: plant, area: [34, 6, 1, 2]}
      - {release: fire, count: 2, area: [34, 6, 1, 2]}
      - {remove: plant, area: [30, 12, 1, 2]}
      - {release: fire, count: 2, area: [30, 12, 1, 2]}
      - {remove: plant, area: [35, 18, 1, 2]}
      - {release: fire, count: 2, area: [35, 18, 1, 2]}
level: |
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X############################################X
  X###########..............................###X
  X##########................................##X
  X#########........~~~+~~~...................#X
  X#########........~~~+~~~...................#X
  X#########........~.....~..........==.......#X
  X##....###........~.....~..........==.......#X
  X#......##........~.....~...................#X
  X#......##........~~~+~~~...................#X
  X#......##........~~~+~~~...................#X
  X#......##..................................#X
  X#......++.....................==...........#X
  X#......##........~~~+~~~......==...........#X
  X#......##........~~~+~~~...................#X
  X#......##........~.....~...................#X
  X#......##........~.....~...................#X
  X##....###........~.....~...................#X
  X#########........~~~+~~~...........==......#X
  X#########........~~~+~~~...........==......#X
  X##########................................##X
  X###########..............................###X
  X############################################X
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
