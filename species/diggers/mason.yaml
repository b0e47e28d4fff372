name: mason
about: Widens the head dwarf's stubs into rooms, squares their corners and hangs the doors.
kind: creature
glyph: d
color: "#6fa8ff"
sprite: |
  ........
  ..###...
  .#####oo
  .+x+x+oo
  .ooooo.-
  ##ooo##-
  .#####..
  .--.--..
tags: [digger]
traits:
  length: {value: 8, min: 4, max: 16, about: About how far a room grows along its corridor.}
  width: {value: 6, min: 3, max: 10, about: A narrower room is widened where the rock is thick enough.}
  early_door: {value: 0.2, min: 0, max: 1, about: The chance of hanging a door on a room that could still grow.}
rules:
  # Wreckers chalk the rooms that they fill.
  - name: leave a condemned room alone
    activity: wander
    if: {count: chalk, within: 4}
    target: {neighbour: open}
    do: move

  # These two finish any row that another rule begins, which is what keeps rooms rectangular.
  - name: dig along the wall
    activity: dig
    pattern: |
      ?n##
      ..%#
      ?.@#
    rotate: true
    mirror: true
    if: {is: floor}
    do: [dig, move]
  - name: square a corner
    activity: dig
    pattern: |
      ?n##
      ..%#
      ?.@?
      ?..?
    rotate: true
    mirror: true
    if: {is: floor}
    do: [dig, move]

  # A door ends a room's growth on that side, so an early one varies the sizes.
  - name: close a large room
    activity: build
    chance: $early_door
    pattern: |
      ...
      ...
      ...
      #@#
      ?.?
    rotate: true
    if: [{is: floor}, {not: {is: door, at: [-2, 0]}}, {count: floor, at: [5, 0], min: 6}]
    do: [{door: here}, move]

  # A room starts where a corridor meets a crosspiece, and grows back along the corridor.
  - name: start a room
    activity: dig
    pattern: |
      ??...??
      ##%@%##
      ###.###
      ###.###
      ###.###
      ###.###
    rotate: true
    if:
      - {count: door, within: 5, max: 0}
      # A stub needs little space. A junction needs more, or its room would be hemmed in.
      - any: [{count: open, within: 4, max: 12}, {count: open, within: 6, max: 20}]
    do: [{dig: left}, {dig: right}, {move: back}, {dig: left}, {dig: right}, {move: back}]
  - name: lengthen the room
    activity: dig
    pattern: |
      ??...??
      ??...??
      ##%@%##
      ###.###
      ###.###
      ###o###
    rotate: true
    if:
      - {is: floor}
      - {count: floor, at: [$length, 0], max: 5} # The room is still short,
      - {count: wall, at: [-5, 0], min: 5} # and the next room
      - {count: door, at: [-4, 0], max: 0} # or door is some way off.
    do: [{dig: left}, {dig: right}, {move: back}]
  - name: lengthen it from a corner
    activity: dig
    pattern: |
      ?#..??
      ?#..??
      ?#@%##
      ?#.###
      ?#.###
      ?#o###
    rotate: true
    mirror: true
    if:
      - {is: floor}
      - {count: floor, at: [$length, 0], max: 5}
      - {count: wall, at: [-5, 0], min: 5}
      - {count: door, at: [-4, 0], max: 0}
    do: [{dig: right}, {move: right}]
  - name: widen a narrow room
    activity: dig
    pattern: |
      #####
      #####
      #%###
      ?@..?
      ?...?
      ?...?
    rotate: true
    mirror: true
    if:
      - not: {is: floor, at: left} # It stands in a corner,
      - {count: floor, at: [1 - $width, 1], max: 8} # the room is narrow,
      - {count: wall, at: [2, 5], min: 9} # and the whole wall is thick.
      - {count: wall, at: [2, 8], min: 9}
    do: [dig, move]

  # Never two steps from another door, which would make a cupboard of the corridor.
  - name: hang a door
    activity: build
    pattern: |
      ...
      ...
      ...
      #@#
      ?.?
    rotate: true
    if: [{is: floor}, {not: {is: door, at: [-2, 0]}}]
    do: [{door: here}, move]
  - name: hang a door in a corner
    activity: build
    pattern: |
      ?...
      ?...
      #...
      #@#?
      ?.??
    rotate: true
    mirror: true
    if: [{is: floor}, {not: {is: door, at: [-2, 0]}}]
    do: [{door: here}, move]

  # These two dig a crosspiece wherever a room would fit.
  - name: make a stub of a dead end
    activity: dig
    pattern: |
      ???#???
      ??%.%??
      ##%@%##
      ###.###
      ###.###
      ###.###
      ###.###
    rotate: true
    if:
      - not: {is: digger, at: ahead}
      - {count: open, within: 5, at: ahead, max: 6}
      - {count: door, within: 5, max: 0}
    do: [{dig: [1, -1]}, {dig: [1, 1]}]
  - name: make a stub of a bare bend
    activity: dig
    pattern: |
      ##%@...
      ###.###
      ###.###
      ###.###
      ###.###
      ###.###
    rotate: true
    mirror: true
    if: [{count: open, within: 5, max: 11}, {count: door, within: 5, at: back, max: 0}]
    do: [{dig: left}, {move: back}]

  - name: take down a door to no room
    activity: build
    if: [{is: door, at: ahead}, {count: floor, within: 2, at: ahead, max: 6}]
    do: [dig, move]
  - use: tidying
  - use: wander
