group: maze_digging
about: Digs only cells that make no new connection.
traits:
  winding: {value: 0.25, min: 0, max: 1, about: The chance of digging any way it can rather than straight on.}
rules:
  - name: wind
    activity: dig
    chance: $winding
    pattern: |
      ###
      #%#
      ?@?
    rotate: true
    do: [dig, move]
  - name: dig straight on
    activity: dig
    pattern: |
      ###
      #%#
      ?@?
    do: [dig, move]
  - name: dig any way
    activity: dig
    pattern: |
      ###
      #%#
      ?@?
    rotate: true
    do: [dig, move]
