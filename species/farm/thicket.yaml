name: thicket
about: Dry thorns that hold the ground against every crop, until they are burnt.
kind: plant
glyph: "%"
color: "#95742a"
sprite: |
  #..#...#
  .#.#.##.
  ..##.#..
  #.-#-..#
  .#.#.##.
  ..#-#...
  .#.#.#..
  ...-....
pace: 200
rules:
  - name: creep
    activity: spread
    chance: 0.05
    target: {neighbour: floor}
    do: {put: thicket}
