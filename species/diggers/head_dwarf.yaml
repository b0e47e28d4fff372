name: head_dwarf
about: Drives long straight tunnels into thick rock, and leaves a stub at each bend for the masons to widen.
kind: creature
glyph: D
color: "#feb900"
sprite: |
  ..###.oo
  .#####.o
  .+x+x+.-
  .ooooo.-
  ##ooo##-
  .##o##.-
  .#####..
  .--.--..
tags: [digger]
traits:
  straight: {value: 13, min: 5, max: 40, about: The fewest cells that it digs before a bend.}
  bend: {value: 0.15, min: 0, max: 1, about: The chance of a bend at each cell after that.}
  branch: {value: 0.3, min: 0, max: 1, about: The chance of starting a tunnel where there is room for one.}
rules:
  - name: break ground
    activity: dig
    if: {count: open, max: 1}
    do: [dig, move, {reset: tunnel}]
  - name: bend
    activity: dig
    chance: $bend
    pattern: |
      ??%??
      ..@%?
      ??%??
    rotate: true
    mirror: true
    if:
      - {timer: tunnel, min: $straight}
      - {count: diggable, within: 4, at: [5, 0], min: 81}
      - {count: open, within: 5, max: 6}
    do: [{dig: back}, {dig: right}, dig, move, {reset: tunnel}]
  # Asking for thick rock is what stops the dwarves from digging out the whole level.
  - name: tunnel on
    activity: dig
    pattern: |
      #######
      ###%###
      ###%###
      ??#@#??
    do: [dig, move]
  # This makes the loops.
  - name: break through
    activity: dig
    pattern: |
      ?...?
      #####
      ##%##
      ?#@#?
    if: {count: door, within: 2, at: [3, 0], max: 0}
    do: [dig, move, dig, move, move]
  - name: leave a stub
    activity: dig
    pattern: |
      ?#?
      #@#
      ?.?
    if: {count: open, within: 5, max: 6}
    do: [{dig: left}, {dig: right}, {turn: back}]
  - name: branch off
    activity: dig
    chance: $branch
    pattern: |
      ##%##
      ?.@.?
    rotate: true
    if:
      - {count: diggable, within: 5, at: [6, 0], min: 121}
      - {count: door, max: 0}
    do: [dig, move, {reset: tunnel}]
  - use: wander
