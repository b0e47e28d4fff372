name: cress
about: A crop of tight passages near water. Half of what is picked grows again, and only old plants cast seed.
kind: plant
glyph: "¥"
color: "#35d79d"
sprite: |
  .+#..+#.
  .##..##.
  ...-.-..
  +#.--.+#
  ##-.-.##
  ..----..
  ...--...
  ...-....
traits:
  crop: {value: 4, min: 1, max: 20, about: What one adds to the stock.}
  ripening: {value: 400, min: 100, max: 1000, about: Ticks until it is ripe.}
  sow: {value: 0.25, min: 0, max: 1, about: The chance of casting a seed on each visit.}
pace: 40
regrow: $ripening
roots: 0.5
harvest: $crop
habitat: [{count: wall, min: 4}, {count: water, within: 3}]
rules:
  - name: cast a seed
    activity: spread
    chance: $sow
    if: {age: {min: 3 * $ripening}}
    target: {walk: 12, through: floor}
    do: {put: cress, replaces: moss}
