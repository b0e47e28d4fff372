name: homestead
about: >
  The open-ended game. Start with a yard of glowcap, and work down through floors that creatures dig, to five goods
  and ten milestones.
purpose: play
size: 96x56
ticks: 20000
species: [glowcap, gourd, cress, silk, gem, keeper, farmhand, slug, weevil, moth, toad, hedgehog, weaver, pick_mole,
          honey_ant, spider, hound, vole, moss, thicket, bait, ember]
terrains: [water, ore]
memory: {moths: 0, swarm: 0}
set: {bait.price: 40}
farm:
  keeper: keeper
  hires: farmhand
  orders: orders
  bait: bait
  carries: [grazer, moth, honey_ant, pick_mole, tame, bait]
  lights: thicket
  flame: ember
  store: store
  basket: 24
  food: [glowcap, gourd, cress]
  zones: [{zone: Great Hall, area: [4, 16, 14, 11]}]

milestones:
  - milestone: A full larder
    intro: Have 45 glowcap in the store.
    hints:
      - hint: H harvests the nearest ripe glowcap, and Shift+H harvests ten.
      - hint: Picking kills it. Leave a few to cast spores, or sow with S, and wait with W.
    win: {stock: {min: 45}, of: glowcap}
    reward: You can hire farmhands now, with F.
    allows: hire

  - milestone: Idle hands
    intro: Have 75 glowcap reach the store in every 1,000 ticks, which is its yield, without doing a chore yourself.
    hints:
      - hint: A farmhand does nothing until it has orders. K makes an order of your last chore.
      - hint: Only ripe glowcap casts spores. An order that leaves some standing yields more than one that takes all.
    win: {yield: {min: 75}, of: glowcap}
    for: 1500
    untouched: true
    reward: Gourds have come up in the Great Hall, west of the yard. You can light fires now, with L.
    allows: light
    do:
      - {remove: thicket, area: [14, 19, 4, 5], floor: 1}
      - {release: gourd, count: 8, area: [14, 19, 3, 5], floor: 1}

  - milestone: Open ground
    intro: Keep up a yield of 200 gourd for 1,000 ticks.
    hints:
      - hint: A gourd grows only where no wall touches its cell, and the clearing is too small for so many.
      - hint: Thicket burns. Let the gourds spread over the ashes before you take many.
    win: {yield: {min: 200}, of: gourd}
    for: 1000
    reward: Stairs have opened beside the Great Hall, and something is coming up them. You can carry animals now, with P.
    allows: [fetch, drop]
    do:
      - {paint: unlock, area: [19, 23, 1, 1]}
      - {stairs: 1, at: [19, 23], floor: 1}
      - {release: weevil, count: 6, at: [19, 21], floor: 1}

  - milestone: Uninvited guests
    intro: Keep up a yield of 150 gourd for 3,000 ticks, with no more than 8 weevils in the Great Hall.
    hints:
      - hint: You cannot kill a weevil, but something that lives near the yard can.
      - hint: Toads stay in the room that you put them in. The pond is south of the yard.
      - hint: If they have got the better of the toads, leave the hall bare until they starve, and sow it again.
    win: [{yield: {min: 150}, of: gourd}, {standing: weevil, in: Great Hall, max: 8}]
    for: 3000
    reward: The cellar's doors to the maze have opened. Cress grows there.
    do: {paint: door, area: [[12, 23, 1, 1], [26, 23, 1, 1], [23, 18, 1, 1], [23, 28, 1, 1]], floor: 2}

  - milestone: Down to the water
    intro: Keep up a yield of 300 cress for 2,000 ticks.
    hints:
      - hint: Cress grows only in tight passages within three cells of water, so only in the maze.
      - hint: Farmhands take the stairs to a zone on another floor. Paint one over the cress.
      - hint: Nothing counts until it is in the store. A long haul needs more farmhands, or a nearer field.
    win: {yield: {min: 300}, of: cress}
    for: 2000
    reward: Moths have found the cress, and the weavers' den has opened, south of the cellar.
    do:
      - {set: moths, to: 1}
      - {release: moth, count: 30, area: [1, 8, 40, 32], floor: 2}
      - {paint: door, area: [16, 28, 1, 1], floor: 2}

  - milestone: A thread of silk
    intro: Keep up a yield of 100 silk for 2,000 ticks.
    hints:
      - hint: A weaver spins only after a meal, and there is nothing to eat in its den.
      - hint: Carry weavers to the moths, and order the silk harvested where they hunt.
      - hint: Moths need ripe cress. A field that is picked bare, or has no moths, gives no silk.
    win: {yield: {min: 100}, of: silk}
    for: 2000
    reward: The hedgehogs' den has opened, north of the cellar. The weevils are swarming.
    do:
      - {paint: door, area: [16, 18, 1, 1], floor: 2}
      - {set: swarm, to: 1}

  - milestone: Hard shells
    intro: Keep up a yield of 150 gourd for 12,000 ticks, with no more than 8 weevils in the Great Hall.
    hints:
      - hint: Look at the weevils that the toads leave, and at their young. The Traits tab charts their armour.
      - hint: Hedgehogs crack plated weevils.
      - hint: Either hunter alone breeds the weevil that it cannot catch. Keep both in the hall.
    win: [{yield: {min: 150}, of: gourd}, {standing: weevil, in: Great Hall, max: 8}]
    for: 12000
    reward: >
      Stairs in the maze, east of the cellar, lead down to caves where pick moles dig and spiders hunt. You can lay
      bait now, with B.
    allows: bait
    do:
      - {paint: unlock, area: [34, 23, 1, 1]}
      - {stairs: 1, at: [34, 23], floor: 2}
      - {connect: , floor: 2}
      - {release: pick_mole, count: 10, at: [38, 23], floor: 3}

  - milestone: Buried treasure
    intro: Keep up a yield of 100 gem for 3,000 ticks.
    hints:
      - hint: Pick moles turn up gems from ore, but they do not work for nothing.
      - hint: Lay bait within a few cells of the ore, which lies east of the landing.
      - hint: Bait goes off. An order can keep some there, and another can replace the farmhands that spiders take.
    win: {yield: {min: 100}, of: gem}
    for: 3000
    reward: There is a store on each floor now, so hauls are shorter.
    do:
      - {place: store, at: [24, 23], floor: 2}
      - {place: store, at: [35, 23], floor: 3}

  - milestone: A prize gourd
    intro: For 2,000 ticks, keep up a yield of 200 gourd from plants that give 8 each.
    hints:
      - hint: A gourd is about as large as its parent, and only those that are left standing become parents.
      - hint: An order to harvest can take the smallest first.
      - hint: A sown gourd is a common one. Let the field seed itself.
    win: [{each: {min: 8}, of: gourd}, {yield: {min: 200}, of: gourd}]
    for: 2000
    reward: Honey ants have come to the yard. They dig a new cave wherever bait is laid.
    do: {release: honey_ant, count: 8, at: [30, 21], floor: 1}

  - milestone: A living estate
    intro: >
      For 5,000 ticks, without doing a chore yourself, keep up yields of 400 glowcap, 400 gourd, 250 cress, 40 silk
      and 100 gem.
    hints:
      - hint: The yard cannot grow so much glowcap. The dwarves' rooms can, and so can caves that honey ants dig.
      - hint: Farmhands take up the first order that has work, so the last orders are the first to go short of hands.
      - hint: Slugs find every field in the end. An order can fetch toads to a zone until enough have come.
    win:
      - {yield: {min: 400}, of: glowcap}
      - {yield: {min: 400}, of: gourd}
      - {yield: {min: 250}, of: cress}
      - {yield: {min: 40}, of: silk}
      - {yield: {min: 100}, of: gem}
    for: 5000
    untouched: true
    reward: >
      The estate runs itself. New stairs in the caves' landing end in a sealed chamber of an ants' nest. Hounds hunt
      beyond its walls. They climb stairs, and only a barred door stops them.
    do:
      - {paint: unlock, area: [33, 25, 1, 1], floor: 3}
      - {paint: unlock, area: [30, 22, 7, 7], floor: 4}
      - {stairs: 1, at: [33, 25], floor: 3}
      - {release: vole, count: 60, area: [38, 1, 57, 54], floor: 4}
      - {release: hound, count: 5, area: [38, 1, 57, 54], floor: 4}

# Whatever a milestone needs keeps arriving in small numbers, so that no mistake is final.
floors:
  - name: the halls
    start:
      - {vault: home, at: [3, 15], as_drawn: true}
      - {release: keeper, at: [24, 21]}
      - {release: glowcap, count: 18, area: [22, 18, 10, 7]}
      - {release: thicket, density: 1, area: [4, 16, 14, 11]}
      - {release: toad, count: 6, area: [23, 26, 8, 4]}
      - {release: head_dwarf, count: 3, at: [33, 21], facing: east}
      - {release: head_dwarf, count: 2, at: [27, 16], facing: north}
      - {release: mason, count: 16, at: [33, 21]}
      - {release: mason, count: 8, at: [27, 16]}
    events:
      - {name: spores drift in, every: 2000, do: {release: glowcap, density: 0.02, area: [22, 18, 10, 7]}}
      - {name: gourds come up, every: 2000, do: {release: gourd, density: 0.02, area: [4, 16, 14, 11]}}
      - {name: a toad hatches, every: 3000, do: {release: toad, at: [26, 27]}}

  - name: the maze
    start:
      - {vault: cellar, at: [12, 13], as_drawn: true}
      - {release: moss, density: 0.8, area: [13, 19, 13, 9]}
      - {release: hedgehog, count: 4, area: [14, 14, 5, 4]}
      - {release: weaver, count: 6, area: [14, 29, 5, 4]}
      - {release: maze_digger, count: 10, at: [27, 23], facing: east}
      - {release: maze_digger, count: 3, at: [11, 23], facing: west}
      - {release: maze_digger, count: 4, at: [23, 17], facing: north}
      - {release: maze_digger, count: 4, at: [23, 29], facing: south}
    events:
      - name: springs rise
        at: 2500
        do:
          - {remove: maze_digger}
          - {paint: water, over: diggable, density: 0.06, area: [1, 1, 40, 54]}
          - {paint: water, over: diggable, density: 0.015, area: [41, 1, 54, 54]}
          - {release: cress, density: 0.3}
      - {name: cress comes up, at: 5000, every: 5000, do: {release: cress, density: 0.01}}
      - name: pests hatch
        every: 300
        do: [{release: weevil, count: 2 + 2 * $swarm, at: [19, 22]}, {release: slug, at: [23, 25]}]
      - {name: moths hatch, every: 1000, do: {release: moth, count: 4 * $moths, area: [1, 8, 40, 32]}}
      - {name: the dens fill, every: 2000, do: [{release: hedgehog, at: [16, 15]}, {release: weaver, at: [16, 31]}]}

  - name: the caves
    start:
      - {vault: landing, at: [31, 20], as_drawn: true}
      - {paint: ore, over: diggable, density: 0.12, area: [44, 8, 44, 40]}
      - {release: caver, count: 14, at: [40, 23], facing: east}
    events:
      - name: the caves come alive
        at: 3000
        do:
          - {remove: caver}
          # One face of ore is bare, however the caves have turned out.
          - {paint: floor, area: [55, 26, 7, 9]}
          - {paint: ore, area: [57, 28, 3, 5]}
          - connect
          - {release: moss, density: 0.6, area: [38, 1, 57, 54]}
          - {release: vole, count: 30, area: [38, 1, 57, 54]}
          - {release: spider, count: 5, area: [56, 1, 39, 54]}

  - name: the nest
    start:
      - {paint: floor, area: [31, 23, 5, 5]}
      - {paint: lock, area: [30, 22, 7, 7]}
      - {release: ant, count: 16, at: centre}
    events: {name: the ants leave, at: 3000, do: [{remove: ant}, {release: moss, density: 0.5}]}

vaults:
  - vault: home
    about: The Great Hall, the stairwell, the yard with its store, and the toads' pond.
    map: |
      ################??????????????
      #..............#??????????????
      #..............#########+#####
      #..............#####........##
      #..............#..#..........#
      #..............#..#..........#
      #..............+..+S.........+
      #..............#..#..........#
      #..............#..#..........#
      #..............#####........##
      #..............#########+#####
      #..............#???#........#?
      ################???#..~~....#?
      ???????????????????#..~~~...#?
      ???????????????????#........#?
      ???????????????????##########?
    legend: {S: {object: store}, "~": water}
  - vault: cellar
    about: A mossy cellar where pests breed, between the hedgehogs' den and the weavers'.
    map: |
      ?#######???????
      ?#.....#???????
      ?#.....#???????
      ?#.....#???????
      ?#.....#???????
      ###############
      #.............#
      #..#...#...#..#
      #.............#
      #....#...#....#
      #.............#
      #....#...#....#
      #.............#
      #..#...#...#..#
      #.............#
      ###############
      ?#.....#???????
      ?#.....#???????
      ?#.....#???????
      ?#.....#???????
      ?#######???????
  - vault: landing
    about: The foot of the stairs to the caves. Its door keeps the spiders out.
    map: |
      #######
      #.....#
      #.....#
      #.....+
      #.....#
      #.....#
      #######
