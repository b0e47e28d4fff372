name: otter
about: Digs a bank of soil along any water, which also opens the bridges of rock that a river leaves.
kind: creature
glyph: u
color: "#b07a4a"
sprite: |
  ........
  .....-#.
  .....#x#
  ...####o
  .#####+.
  #####++.
  #.-..-..
  -.......
tags: [digger]
pace: 2
rules:
  - name: dig a bank
    activity: dig
    target: {neighbour: diggable}
    where: {any: [{count: water}, {count: water, within: 2, min: 4}]}
    do: [{lay: soil}, move]
  # The wait gives other diggers the first pick of the rock.
  - name: dig a den
    activity: dig
    pattern: |
      %
      @
    rotate: true
    mirror: true
    if: [{age: {min: 1000}}, {is: soil}, {count: wall, within: 3, at: [4, 0], min: 49}]
    do:
      draw: |
        ?..??
        ....?
        .....
        ?....
        ??.??
        ??@??
  - name: keep to the bank
    activity: wander
    if: {not: {is: soil, at: ahead}}
    target: {neighbour: soil}
    do: move
  - use: wander
