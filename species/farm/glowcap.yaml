name: glowcap
about: A crop that grows near walls. Picking kills it, and only grown ones cast spores, so some have to be left.
kind: plant
glyph: "♣"
color: "#7fd8ff"
sprite: |
  ........
  ..####..
  .#+##+#.
  ###+####
  .------.
  ...oo...
  ...oo...
  ........
traits:
  crop: {value: 3, min: 1, max: 20, about: What one adds to the stock.}
  ripening: {value: 300, min: 100, max: 1000, about: Ticks until it is ripe and casts spores.}
  sow: {value: 0.25, min: 0, max: 1, about: The chance of casting a spore on each visit.}
pace: 40
regrow: $ripening
roots: 0
harvest: $crop
habitat: {count: wall, within: 3}
rules:
  - name: cast a spore
    activity: spread
    chance: $sow
    if: {age: {min: $ripening}}
    target: {walk: 10, through: floor}
    do: {put: glowcap, replaces: [moss, cave_grass]}
