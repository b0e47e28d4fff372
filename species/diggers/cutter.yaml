name: cutter
about: Stakes out a gap in a corridor, to wall it up if there proves to be another way round.
kind: creature
glyph: c
color: "#9fe0b0"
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
  rest: {value: 1000, min: 0, max: 10000, about: The fewest ticks between one try and the next.}
rules:
  - use: tidying
  - name: stake out a gap
    activity: survey
    chance: 0.1
    pattern: |
      ?o?
      #o#
      ?@?
    if:
      - {timer: job, min: $rest}
      - {count: [near_side, gap], within: 2, max: 0}
    do:
      - {mark: near_side, for: 2010}
      - {mark: gap, at: ahead, for: 2010}
      - move
      - move
      - {reset: job}
      - {become: cutter_circling}
  - use: wander
