name: cutter
about: Stakes out a gap in a corridor, follows the wall, and walls the gap up if that brings it back to its stake.
kind: creature
glyph: c
color: "#9ad794"
sprite: |
  ..###.o.
  .####.oo
  .+x+x.-.
  .++++.-.
  ##++##-.
  .####.-.
  .####.-.
  .-..-...
tags: [digger]
traits:
  rest: {value: 1000, min: 100, max: 10000, about: Ticks for which its stakes stand. It tries again only after that.}
states:
  roaming: {}
  circling:
    glyph: C
    color: "#5fc98a"
    sprite: |
      ..###...
      .#####..
      .+x+x...
      .++++.o.
      ##++#o.o
      .####.o.
      .####.o.
      .-..-oo.
rules:
  # Two cutters on one loop would cut the level in two, so each gives way to the other's stakes.
  - name: give up
    activity: survey
    if:
      - {state: circling}
      - any: [{timer: job, min: 1000}, {is: [gap, foreign near_side]}]
    do: {enter: roaming}
  - name: wall up the gap
    activity: fill
    pattern: |
      #G#
      ?@?
    legend: {G: own gap}
    rotate: true
    if: [{state: circling}, {is: own near_side}]
    do: [{enter: roaming}, fill]
  - name: find the gap changed
    activity: survey
    if: [{state: circling}, {is: own near_side}]
    do: {enter: roaming}
  - {use: follow_wall, if: {state: circling}}
  - use: tidying
  - name: stake out a gap
    activity: survey
    chance: 0.1
    pattern: |
      ?o?
      #o#
      ?@?
    if:
      # Its last stakes have to be gone, or it could take them for the new ones.
      - {timer: job, min: $rest + 10}
      - {count: [near_side, gap], within: 2, max: 0}
    do:
      - {mark: near_side, for: $rest}
      - {mark: gap, at: ahead, for: $rest}
      - move
      - move
      - {reset: job}
      - {enter: circling}
  - use: wander
