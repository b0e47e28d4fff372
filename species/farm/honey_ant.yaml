name: honey_ant
about: Digs only for bait, which it smells from afar, and hollows out a pillared cave around it.
kind: creature
glyph: "ä"
color: "#ff8b4e"
sprite: |
  ........
  ......-.
  .++...-.
  ++++.##.
  ++++###x
  .++-.-..
  ..-.-.-.
  ........
tags: [digger]
traits:
  zeal: {value: 0.5, min: 0, max: 1, about: The chance in each turn of widening the cave around bait.}
pace: 4
rules:
  # Rock with little around it is left, and stands as pillars.
  - name: hollow out
    activity: dig
    chance: $zeal
    target: {neighbour: diggable}
    where: [{count: bait, within: 4}, {count: wall, within: 2, min: 8}]
    do: dig
    takes: 12
  - name: follow the scent
    activity: wander
    if: [{count: bait, within: 4, max: 0}, {is: open, at: ahead}, {count: bait, within: 14, at: [15, 0]}]
    rotate: true
    do: move
  - name: dig for the scent
    activity: dig
    if: [{count: bait, within: 4, max: 0}, {is: diggable, at: ahead}, {count: bait, within: 14, at: [15, 0]}]
    rotate: true
    do: [dig, move]
    takes: 12
  - use: roam
