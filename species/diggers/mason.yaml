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
  early_door: {value: 0.2, min: 0, max: 1, about: The chance of hanging a door on a room that could still grow.}
rules:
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
    if: [{is: floor}, {count: floor, at: [5, 0], min: 6}]
    do: [{door: here}, move]
  - name: start a room
    activity: dig
    pattern: |
      ??...??
      ##%@%##
      ###.###
      ###.###
      ###.###
    rotate: true
    if: [{count: door, within: 6, max: 0}, {count: open, within: 4, max: 17}]
    do: [{dig: left}, {dig: right}, {move: back}]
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
    if: [{is: floor}, {count: floor, at: [8, 0], max: 5}]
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
    if: [{is: floor}, {count: floor, at: [8, 0], max: 5}]
    do: [{dig: right}, {move: right}]
  - name: hang a door
    activity: build
    pattern: |
      ...
      ...
      ...
      #@#
      ?.?
    rotate: true
    if: {is: floor}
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
    if: {is: floor}
    do: [{door: here}, move]
  - use: tidying
  - use: wander
