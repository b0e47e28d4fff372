name: miner
about: Drives straight haulage ways two cells wide, leaves pillared stopes beside them, and follows the ore in crooked drifts.
kind: creature
glyph: M
color: "#ff9d6e"
sprite: |
  ..-o-.oo
  .-----.o
  .+x+x+-o
  .+++++-.
  ######-.
  +####+-.
  .####...
  .--.--..
tags: [digger]
traits:
  branch: {value: 0.3, min: 0, max: 1, about: The chance of starting a haulage way where there is room for one.}
  bend: {value: 0.1, min: 0, max: 1, about: The chance of a bend at each cell that has room for one.}
  rich: {value: 7, min: 0, max: 80, about: The ore that it takes to make a stope worth digging.}
rules:
  - name: sink the shaft
    activity: dig
    if: {count: open, max: 1}
    do:
      draw: |
        ?????..?????
        ?????..?????
        ??........??
        ??.#....#.??
        ??........??
        ....@::.....
        .....::.....
        ??........??
        ??.#....#.??
        ??........??
        ?????..?????
        ?????..?????
      legend: {":": chasm}
  - name: break ground where that does not fit
    activity: dig
    rotate: true
    if: [{count: open, max: 1}, {count: diggable, within: 2, at: [7, 0], min: 25}]
    do:
      draw: |
        ..
        ..
        @.
  - name: bend
    activity: dig
    chance: $bend
    pattern: |
      ######
      ?#@.%?
      ?#..%?
      ?#..#?
    mirror: true
    if: [{count: diggable, within: 7, at: [0, 9], min: 225}, {count: open, within: 6, max: 14}]
    do:
      - draw: |
          @?..
          ??..
      - {turn: right}
      - {move: [3, 0]}
  - name: drive on
    activity: dig
    pattern: |
      ######
      ######
      ##%%##
      ?#@.#?
      ?#..#?
    mirror: true
    if: {count: bedrock, at: [3, 0], max: 0}
    do: [dig, {dig: [1, 1]}, move]
  - name: break through
    activity: dig
    pattern: |
      ?..?
      ####
      #%%#
      #@.#
      #..#
    mirror: true
    do:
      - draw: |
          ..
          ..
          @?
  - name: open a stope
    activity: dig
    pattern: |
      #%%#
      .@..
      ....
      ####
    rotate: true
    if:
      - {age: {min: 400}} # The haulage ways come first.
      - {count: wall, within: 5, at: [6, 0], min: 121}
      - {count: ore, within: 5, at: [6, 0], min: $rich}
    do:
      draw: |
        ........
        ........
        ..#..#..
        ........
        ........
        ..#..#..
        ........
        ???..???
        ???..???
        ???@????
  - name: branch off
    activity: dig
    chance: $branch
    pattern: |
      ##%%##
      ..@...
      ......
    rotate: true
    if: [{count: open, within: 8, at: [9, 0], max: 0}, {count: diggable, within: 4, at: [5, 0], min: 81}]
    do:
      - draw: |
          ..
          ..
          @?
      - {move: [2, 0]}
  - name: cut a store
    activity: build
    pattern: |
      ##%##
      ..@..
      .....
      #####
    rotate: true
    if:
      - {age: {min: 600}}
      - {count: wall, within: 4, at: [5, 0], min: 81}
      - {count: ore, within: 4, at: [5, 0], max: 0}
      - {count: door, within: 12, max: 0}
    do:
      draw: |
        ....
        ....
        ....
        ?+??
        ?@??
  # It takes only what leaves the drift narrow, so the walls keep their glitter.
  - name: follow the vein
    activity: dig
    pattern: |
      ###
      #*#
      ?@?
    legend: {"*": ore}
    rotate: true
    if: [{age: {min: 600}}, {count: ore, at: ahead, min: 2}]
    do: [dig, move]
  - name: strike out for ore
    activity: dig
    pattern: |
      #####
      #####
      ##%##
      ??@??
    rotate: true
    if:
      - {age: {min: 600}}
      - {not: {is: ore, at: ahead}}
      - any: [{is: ore, at: [2, 0]}, {is: ore, at: [3, 0]}, {is: ore, at: [4, 0]}, {is: ore, at: [5, 0]}]
    do: [dig, move]
  - use: wander
