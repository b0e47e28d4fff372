name: cutter_circling
about: A cutter that is following the wall, to see if it can get back to its stake without crossing the gap.
kind: creature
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
tags: [digger]
rules:
  # Two cutters on one loop would cut the level in two, so each gives way to the other's stakes.
  - name: give up
    activity: survey
    if:
      any: [{timer: job, min: 1000}, {is: [gap, foreign near_side]}]
    do: {become: cutter}
  - name: wall up the gap
    activity: fill
    pattern: |
      #G#
      ?@?
    legend: {G: own gap}
    rotate: true
    if: {is: own near_side}
    do: [{become: cutter}, fill]
  - name: find the gap changed
    activity: survey
    if: {is: own near_side}
    do: {become: cutter}
  - use: follow_wall
