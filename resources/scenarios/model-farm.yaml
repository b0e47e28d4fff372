name: model-farm
about: >
  A well-built farm of the homestead's species. Three crops grow where each does best, hunters keep the pests down, and
  barred doors keep the wild out. Its traits undo one piece of that at a time.
purpose: play
ticks: 50000
species: [glowcap, gourd, cress, silk, farmhand, slug, weevil, moth, toad, hedgehog, weaver, hound, vole, moss]
terrains: [water]
set: {hound.territory: 9, hound.elbow_room: 3} # The wild's hounds live closer together than others.
traits:
  spared: {value: 1, min: 0, max: 1, about: 'With 0, the orders leave nothing standing.'}
  open_doors: {value: 0, min: 0, max: 1, about: 'With 1, the farmhands unbar every door.'}
  choosy: {value: 1, min: 0, max: 1, about: 'With 0, the orders take any gourd, and not the smallest first.'}
  everywhere: {value: 0, min: 0, max: 1, about: 'With 1, each crop starts in every field. Leave two out to grow one alone.'}
farm:
  hires: farmhand
  orders: orders
  store: store
  basket: 24
  food: [glowcap, gourd, cress]
  knows: [harvest, sow, hire, unbar]
  stock: [{of: glowcap, count: 200}, {of: gourd, count: 200}, {of: cress, count: 200}]
  barred: [[9, 8, 48, 1], [9, 36, 48, 1], [9, 8, 1, 29], [56, 8, 1, 29]]
  zones:
    - {zone: West Hall, area: [10, 9, 23, 11]}
    - {zone: East Hall, area: [40, 9, 16, 11]}
    - {zone: Beds, area: [10, 24, 46, 12]}
groups:
  - group: orders
    rules:
      - {if: {value: $open_doors, min: 1}, do: unbar}
      - do: {hire: 40}
      - if: {value: $choosy, min: 1}
        do: {harvest: gourd, in: East Hall, above: 70 * $spared, take: smallest}
      - if: {value: $choosy, max: 0}
        do: {harvest: gourd, in: East Hall, above: 70 * $spared}
      - do: {harvest: glowcap, in: East Hall, above: 70 * $spared}
      - do: {harvest: glowcap, in: West Hall, above: 110 * $spared}
      - do: {harvest: silk, in: Beds}
      - do: {harvest: [glowcap, cress], in: Beds, above: 145 * $spared}
      - do: {sow: gourd, in: East Hall, below: 20}
      - do: {sow: glowcap, in: West Hall, below: 20}
      - do: {sow: cress, in: Beds, below: 20}
start:
  - {place: store, at: [36, 14]}
  - {place: store, at: [20, 24]}
  - {place: store, at: [44, 24]}
  - {place: store, at: [20, 35]}
  - {place: store, at: [44, 35]}
  - {release: glowcap, density: 0.5, ripe: 0.5, area: [10, 9, 23, 11]}
  - {release: gourd, density: 0.5, ripe: 0.5, area: [40, 9, 16, 11]}
  - {release: cress, density: 0.5, ripe: 0.5, area: [10, 24, 46, 12]}
  - {release: glowcap, density: 0.5 * $everywhere, ripe: 0.5, area: [40, 9, 16, 11]}
  - {release: glowcap, density: 0.5 * $everywhere, ripe: 0.5, area: [10, 24, 46, 12]}
  - {release: gourd, density: 0.5 * $everywhere, ripe: 0.5, area: [10, 9, 23, 11]}
  - {release: toad, count: 3, area: [10, 9, 23, 11]}
  - {release: toad, count: 3, area: [40, 9, 16, 11]}
  - {release: toad, count: 3, area: [10, 24, 46, 12]}
  - {release: hedgehog, count: 2, area: [10, 9, 23, 11]}
  - {release: hedgehog, count: 3, area: [40, 9, 16, 11]}
  - {release: weaver, count: 10, area: [10, 24, 46, 12]}
  - {release: farmhand, count: 40, at: [36, 17]}
  - {release: moss, density: 0.7, area: [1, 1, 64, 7]}
  - {release: moss, density: 0.7, area: [1, 37, 64, 7]}
  - {release: vole, count: 40, area: [1, 1, 64, 7]}
  - {release: hound, count: 4, area: [1, 37, 64, 7]}
events:
  - name: pests creep in
    every: 300
    do:
      - {release: slug, area: [10, 21, 46, 2]}
      - {release: weevil, area: [10, 21, 46, 2]}
      - {release: moth, area: [10, 24, 46, 12]}
  - name: a hedgehog is brought in
    every: 4000
    do: {release: hedgehog, area: [40, 9, 16, 11]}
  - name: the wild is restocked
    every: 2000
    do: [{release: vole, count: 10, area: [1, 1, 64, 7]}, {release: hound, area: [1, 37, 64, 7]}]
level: |
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X................................................................X
  X................................................................X
  X....#...#...#...#...#...#...#...#...#...#...#...#...#...#...#...X
  X................................................................X
  X................................................................X
  X..#.......................................................#...#.X
  X................................................................X
  X........############+##############+###########+########........X
  X....#...#.......................#.....#................#....#...X
  X........#.......................#.....#................#........X
  X........#..#########.#########..#.....#................#........X
  X..#.....#.......................#.....#................#..#...#.X
  X........#.......................#.....#................#........X
  X........+..###################..+.....+................+........X
  X....#...#.......................#.....#................#....#...X
  X........#.......................#.....#................#........X
  X........#..#########.#########..#.....#................#........X
  X..#.....#.......................#.....#................#..#...#.X
  X........#.......................#.....#................#........X
  X........############+############.....#########+########........X
  X....#...#..............................................#....#...X
  X........+..............................................+........X
  X........##########+#############+###########+###########........X
  X..#.....#.............................................##..#...#.X
  X........#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.##........X
  X........#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.##........X
  X....#...#.~.#.~.#.~.#.~.#.~.#.~.#.~.#.~.#.~.#.~.#.~.#.##....#...X
  X........#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.##........X
  X........#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.##........X
  X..#.....#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.##..#...#.X
  X........#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.##........X
  X........#.~.#.~.#.~.#.~.#.~.#.~.#.~.#.~.#.~.#.~.#.~.#.##........X
  X....#...#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.##....#...X
  X........#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.##........X
  X........#.............................................##........X
  X..#.....##########+#########################+###########..#...#.X
  X................................................................X
  X................................................................X
  X....#...#...#...#...#...#...#...#...#...#...#...#...#...#...#...X
  X................................................................X
  X................................................................X
  X..#...#...#...#...#...#...#...#...#...#...#...#...#...#...#...#.X
  X................................................................X
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
