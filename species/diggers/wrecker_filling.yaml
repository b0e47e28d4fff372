name: wrecker_filling
about: A wrecker that is filling a condemned room with rubble, from the corners to the door.
kind: creature
glyph: W
color: "#dfe8ee"
sprite: |
  ..###...
  .#####..
  .+x+x...
  .----...
  ##--#.oo
  .####---
  .####---
  .-..-.x.
tags: [digger]
rules:
  - name: leave by the door
    activity: fill
    pattern: |
      ?+?
      #@#
      ?#?
    rotate: true
    do: [move, {become: wrecker}]
  - name: give up
    activity: fill
    if: {timer: job, min: 1000}
    do: {become: wrecker}
  # Masons do not dig near chalk, or they would open the room as fast as it is filled.
  - name: fill a nook
    activity: fill
    pattern: |
      ?#?
      #.#
      ?@?
    rotate: true
    if: {count: [near_side, gap], max: 0}
    do: [fill, {mark: chalk, for: 50}]
  - name: fill a corner
    activity: fill
    pattern: |
      ?#?
      ..#
      .@?
    rotate: true
    mirror: true
    if: {count: [near_side, gap], max: 0}
    do: [fill, {mark: chalk, for: 50}]
  - name: cross the room
    activity: wander
    target: {neighbour: floor}
    do: move
