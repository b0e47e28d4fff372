name: hold-the-level
about: Keep a farm alive through an invasion.
purpose: play
ticks: 8000
goal:
  intro: >
    Hounds arrive at tick 400, and slugs at tick 1,500. At tick 6,000, have at least three farmhands and a yield of
    220.
  hints:
    - hint: The hounds come from the three outer caves. The slugs come up through the floor of the hall.
    - hint: A barred door is as good as rock, but it does nothing about what is inside already.
    - hint: >
        Bar the west, north and east doors (D) at once. Then carry three toads from the south cave into the hall.
  win: [{standing: farmhand, min: 3}, {yield: {min: 220}}]
  from: 6000
  par: {ticks: 6000, farmhands: 4, orders: 1}
  next: long-haul
species: [moss, glowcap, bait, slug, toad, keeper, farmhand, hound]
groups:
  - group: orders
    rules:
      - do: {hire: 4}
      - do: {harvest: glowcap, in: Great Hall, above: 60}
      - do: {sow: glowcap, in: Great Hall, below: 30}
farm:
  keeper: keeper
  hires: farmhand
  orders: orders
  bait: bait
  carries: [toad, slug, bait]
  stock: [{of: glowcap, count: 60}]
  knows: [harvest, sow, hire]
  zones: [{zone: Great Hall, area: [10, 6, 21, 10]}]
start:
  - {release: keeper, at: [20, 13]}
  - {release: farmhand, count: 4, at: [20, 10]}
  - {release: glowcap, density: 0.35, area: [10, 6, 21, 10], ripe: 0.5}
  - {release: moss, density: 0.7}
  - {release: toad, count: 4, area: [16, 17, 9, 3]}
events:
  - name: hounds arrive
    at: 400
    do:
      - {release: hound, count: 3, area: [2, 8, 4, 6]}
      - {release: hound, count: 3, area: [35, 8, 4, 6]}
      - {release: hound, count: 3, area: [14, 1, 13, 2]}
  - name: slugs come up
    at: 1500
    do: {release: slug, count: 25, area: [10, 6, 21, 10]}
level: |
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X#############.............#############X
  X#############.............#############X
  X###################.###################X
  X###################.###################X
  X###################+###################X
  X##########...................##########X
  X#########.....................#########X
  X##..#####.....................#####..##X
  X#....####.....#.........#.....####....#X
  X#.......+.....................####....#X
  X#....####..........#..........+.......#X
  X#....####.....#.........#.....####....#X
  X##..#####.....................#####..##X
  X#########.....................#########X
  X##########...................##########X
  X###################+###################X
  X################.......################X
  X###############.........###############X
  X################.......################X
  X#######################################X
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
