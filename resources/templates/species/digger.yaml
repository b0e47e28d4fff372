name: mole
about: Digs winding tunnels, and leaves thick rock between them.
kind: creature
glyph: m
color: "#c9a227"
sprite: |
  ........
  ........
  ..####..
  .#+####.
  #####x#o
  #######.
  .o..o.o.
  ........
tags: [digger]
traits:
  winding: {value: 0.15, min: 0, max: 0.9, about: The chance of turning for no reason.}
rules:
  - name: wind
    activity: wander
    chance: $winding
    do: {turn: side}
  # Digging only into thick rock is what stops it from hollowing out the whole level.
  - name: tunnel
    activity: dig
    pattern: |
      #####
      ##%##
      ??@??
    do: [dig, move]
  - use: wander
