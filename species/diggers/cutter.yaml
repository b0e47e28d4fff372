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
  rest: {value: 1000, min: 100, max: 10000, about: Ticks for which its stakes stand. It tries again only after that.}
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
      # Its last stakes have to be gone, or it could take them for the new ones.
      - {timer: job, min: $rest + 10}
      - {count: [near_side, gap], within: 2, max: 0}
    do:
      - {mark: near_side, for: $rest}
      - {mark: gap, at: ahead, for: $rest}
      - move
      - move
      - {reset: job}
      - {become: cutter_circling}
  - use: wander
