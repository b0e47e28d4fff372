name: toad-hall
about: Breed seven toads from two that have nothing to eat.
purpose: play
ticks: 15000
goal:
  intro: >
    Have seven toads. There are two, they are too slippery to pick up, and the slugs that they live on are a floor
    below.
  hints:
    - hint: A toad breeds after about seven slugs, so you need some sixty. That is too many to carry yourself.
    - hint: >
        Farmhands can fetch and deliver, even by the stairs, once you have done both. Toads take stairs too. It is
        only doors that stop them.
    - hint: >
        Order slugs fetched from the cellar to the room below Toad Hall, and see that the farmhands have food. Or
        carry a honey ant down, and lay bait between the two doors, so that it digs a way round them.
  win: {standing: toad, min: 7}
  par: {ticks: 5000, farmhands: 0, orders: 0}
  next: toll-bridge
species: [moss, glowcap, bait, slug, toad, honey_ant, keeper, farmhand]
terrains: [water]
farm:
  keeper: keeper
  hires: farmhand
  orders: orders
  bait: bait
  carries: [slug, honey_ant, bait]
  stock: [{of: glowcap, count: 40}]
  knows: [harvest, sow, hire]
  zones:
    - {zone: Garden, area: [2, 2, 23, 13]}
    - {zone: Toad Hall, area: [27, 2, 15, 14]}
  barred: [7, 18, 1, 1]
floors:
  - name: the hall
    start:
      - {release: keeper, at: [20, 12]}
      - {release: glowcap, density: 0.4, area: [2, 2, 23, 13]}
      - {release: honey_ant, count: 3, area: [4, 19, 7, 4]}
      - {release: toad, count: 2, area: [27, 2, 15, 14]}
    level: |
      XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
      X##########################################X
      X###...................#######.........####X
      X##.....................#####...........###X
      X#.......................###.............##X
      X#.......................##...............#X
      X#.......................##...............#X
      X#...........#...........##.......~~......#X
      X#.....##....#....##.....+.......~~~~.....#X
      X#...........#...........##......~~~~.....#X
      X#.......................##.......~~......#X
      X#.......................##...............#X
      X#.......................##...>.......>...#X
      X##.....................####.............##X
      X###...................######.....>.....###X
      X######.############+#########.........####X
      X######.############.######################X
      X######.############.######################X
      X######+############.######################X
      X####.....#########...#####################X
      X###.......#######.....####################X
      X###.......#######.....####################X
      X####.....########..>..####################X
      X##################...#####################X
      X##########################################X
      XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  - name: the cellar
    start:
      - {release: moss, density: 0.9, area: [2, 2, 24, 22]}
      - {release: moss, density: 0.9, area: [26, 2, 16, 6]}
      - {release: slug, count: 50, area: [2, 2, 23, 16], age: {min: 0, max: 2000}}
    level: |
      XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
      X##########################################X
      X###....................................###X
      X##......................................##X
      X#........................................#X
      X#....#...#...#...#...#...#...#...#...#...#X
      X#.......................................##X
      X#......................................###X
      X#..#...#...#...#...#...#.#################X
      X#........................#################X
      X#........................#################X
      X#....#...#...#...#...#...####.........####X
      X#........................###.<.......<.###X
      X#........................+.+...........###X
      X#..#...#...#...#...#...#.###.....<.....###X
      X#........................####.........####X
      X#.......................##################X
      X#....#...#...#.........###################X
      X#..............####+######################X
      X#..............###...#####################X
      X#..#...#...#...##.....####################X
      X#..............##.....####################X
      X##............###..<..####################X
      X###..........#####...#####################X
      X##########################################X
      XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
