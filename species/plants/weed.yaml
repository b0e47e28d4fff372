name: weed
about: Grows on any floor, so that the same food is found on every level.
kind: plant
glyph: "'"
color: "#86b84c"
sprite: |
  ........
  .+......
  ..#..+..
  ..#.#...
  +.#.#.+.
  .##-##..
  ..---...
  ........
pace: 50
regrow: {min: 250, max: 350}
rules:
  - name: seed
    activity: spread
    chance: 0.3
    target: {walk: 4}
    do: {put: weed}
