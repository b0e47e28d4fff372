name: gourd
about: A crop of open ground, clear of every wall. Its size is inherited, and a large one ripens later.
kind: plant
glyph: "O"
color: "#ea8429"
sprite: |
  ....x...
  ...-x...
  .##-###.
  #+#-#+##
  #+#-##-#
  ###-##-#
  .##-##-.
  ..----..
traits:
  size:
    value: 4
    min: 3
    max: 12
    varies: 1
    mutation: {chance: 0.5, by: 1}
    about: What one adds to the stock. One that is sown starts again from the value.
  sow: {value: 0.5, min: 0, max: 1, about: The chance of casting a seed on each visit.}
pace: 40
lifespan: 3000
regrow: 400 + 5 * $size
roots: 0
harvest: $size
cost: 2
habitat: {count: wall, max: 0}
rules:
  - name: cast a seed
    activity: spread
    chance: $sow
    if: {age: {min: 400 + 5 * $size}}
    target: {walk: 16, through: floor}
    do: {put: gourd, replaces: moss}
