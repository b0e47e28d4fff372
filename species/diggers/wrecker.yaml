name: wrecker
about: Follows the walls, walks round a room to learn whether it has only one door, and if so fills it with rubble.
kind: creature
glyph: w
color: "#a8c0cb"
sprite: |
  ..###---
  .####---
  .+x+x.+.
  .----.+.
  ##--##+.
  .####.+.
  .####...
  .-..-...
tags: [digger]
traits:
  rest: {value: 500, min: 0, max: 5000, about: The fewest ticks between one wrecked room and the next.}
states:
  roaming: {}
  surveying:
    glyph: "?"
    color: "#8fa3b0"
    sprite: |
      ..###...
      .#####..
      .+x+x.oo
      .----.oo
      ##--###.
      .####...
      .####...
      .-..-...
  filling:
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
rules:
  - {use: tidying, if: {state: roaming}}
  - name: chalk a door and go in
    activity: survey
    pattern: |
      +
      @
    if:
      - {state: roaming}
      - {timer: job, min: 100}
      - {timer: last_room, min: $rest}
      - {count: [near_side, gap], max: 0}
    do: [{mark: chalk, for: 200}, move, move, {reset: job}, {enter: surveying}]
  - name: stray
    activity: wander
    chance: 0.01
    if: {state: roaming}
    do: {turn: side}
  - name: condemn a room with one door
    activity: survey
    if: [{state: surveying}, {is: door}, {is: own chalk, at: ahead}]
    do: [{turn: back}, move, {reset: job}, {reset: last_room}, {enter: filling}]
  - name: spare the room
    activity: survey
    if:
      - {state: surveying}
      - any: [{is: door}, {timer: job, min: 200}]
    do: {enter: roaming}
  - {use: follow_wall, if: {not: {state: filling}}}
  - name: leave by the door
    activity: fill
    pattern: |
      ?+?
      #@#
      ?#?
    rotate: true
    do: [move, {enter: roaming}]
  - name: give up
    activity: fill
    if: {timer: job, min: 1000}
    do: {enter: roaming}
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
