name: pick_mole
about: Digs towards bait, which it smells from afar. While bait is near, it works any ore there and turns up gems.
kind: creature
glyph: p
color: "#9aafb6"
sprite: |
  ........
  ......oo
  ..###.-o
  .#+###-.
  #####x+.
  ######++
  -####-..
  .oo..oo.
tags: [digger]
traits:
  working: {value: 180, min: 10, max: 1000, about: Ticks that a gem takes.}
  wear: {value: 0.01, min: 0, max: 1, about: The chance that a gem is the last in its cell of ore.}
pace: 4
rules:
  - name: work out the ore
    activity: dig
    chance: $wear
    if: {count: bait, within: 4}
    target: {neighbour: ore}
    where: {is: diggable}
    do: [dig, {put: gem}]
    takes: $working
  - name: work the ore
    activity: dig
    if: [{count: bait, within: 4}, {count: ore, sides: true}]
    do: {put: gem, at: here}
    takes: $working
  - name: dig for ore
    activity: dig
    if: [{count: bait, within: 3, at: ahead}, {is: diggable, at: ahead}, {count: ore, at: [2, 0]}]
    rotate: true
    do: [dig, move]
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
