name: sexton
about: Cuts straight galleries with burial niches down both sides, and builds a crypt behind a door where there is room.
kind: creature
glyph: t
color: "#c0aef8"
sprite: |
  ...##..o
  ..####.o
  ..#xx#.-
  ..#oo#.-
  .######-
  .##+###-
  .##+##.-
  .------.
tags: [digger]
traits:
  crypts: {value: 0.25, min: 0, max: 1, about: The chance of a crypt at each place that has room for one.}
  cells: {value: 0.15, min: 0, max: 1, about: The chance of ending a gallery in a small cell instead.}
  branch: {value: 0.5, min: 0, max: 1, about: The chance of making a gallery of a niche that has room behind it.}
  side_turns: {value: 0, min: 0, max: 1, about: The chance of stepping into a niche as it passes.}
rules:
  - name: build the ossuary
    activity: build
    if: {count: open, max: 1}
    do:
      draw: |
        ?????.?????
        ?????+?????
        ???.....???
        ??.......??
        ??..#.#..??
        .+...@...+.
        ??..#.#..??
        ??.......??
        ???.....???
        ?????+?????
        ?????.?????
  - name: break ground where that does not fit
    activity: dig
    rotate: true
    if: [{count: open, max: 1}, {count: diggable, within: 2, at: [7, 0], min: 25}]
    do:
      draw: |
        ...
        ?.?
        ?@?
  - name: build a pillared crypt
    activity: build
    chance: $crypts / 2
    pattern: |
      #%#
      .@.
      #o#
    if: [{count: wall, within: 5, at: [6, 0], min: 121}, {count: door, within: 9, at: [3, 0], max: 0}]
    do:
      draw: |
        ???.???
        ???+???
        .......
        .#...#.
        .......
        .#...#.
        .......
        ???+???
        ???.???
        ???@???
  - name: build a tomb
    activity: build
    chance: $crypts
    pattern: |
      #%#
      .@.
      #o#
    if: [{count: wall, within: 4, at: [5, 0], min: 81}, {count: door, within: 9, at: [3, 0], max: 0}]
    do:
      draw: |
        ?...?
        .....
        .....
        .....
        ?...?
        ??+??
        ??.??
        ??@??
  # This is what keeps galleries short.
  - name: end in a cell
    activity: build
    chance: $cells
    pattern: |
      #%#
      .@.
      #o#
    if: [{count: wall, within: 3, at: [4, 0], min: 49}, {count: door, within: 6, max: 0}]
    do:
      draw: |
        ...
        ...
        ...
        ?+?
        ?.?
        ?@?
  - name: lengthen the gallery
    activity: dig
    pattern: |
      #######
      #######
      #######
      ###%###
      ???@???
      ???o???
      ???o???
    if: [{count: bedrock, at: [2, 0], max: 0}, {count: open, within: 2, max: 8}]
    do:
      - draw: |
          ...
          ?.?
          ?@?
      - {move: [2, 0]}
  - name: break into another gallery
    activity: dig
    pattern: |
      ?.?
      #?#
      #%#
      #%#
      .@.
      #.#
    do: [dig, move, dig, move, dig, move]
  - name: open a niche
    activity: dig
    chance: $branch
    pattern: |
      ##%##
      ?#.#?
      ..@..
    rotate: true
    if: [{count: diggable, within: 4, at: [6, 0], min: 81}]
    do:
      - draw: |
          ...
          ?.?
          ?.?
          ?.?
          ?@?
      - {move: [4, 0]}
  - name: open a hidden door
    activity: build
    pattern: |
      ##%##
      ?.@.?
      ?...?
    rotate: true
    if: [{count: open, within: 7, at: [8, 0], max: 0}, {is: diggable, at: [10, 0]}]
    do:
      - draw: |
          ...
          ?.?
          ?+?
          ?@?
      - {move: [3, 0]}
  - name: take a side gallery
    activity: wander
    chance: 0.4
    pattern: oo@
    mirror: true
    do: [{turn: left}, move]
  - use: wander
