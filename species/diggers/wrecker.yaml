name: wrecker
about: Follows the walls from door to door, looking for a room to condemn.
kind: creature
glyph: w
color: "#b8c4cc"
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
rules:
  - use: tidying
  - name: chalk a door and go in
    activity: survey
    pattern: |
      +
      @
    if:
      - {timer: job, min: 100}
      - {timer: last_room, min: $rest}
      - {count: [near_side, gap], max: 0}
    do: [{mark: chalk, for: 200}, move, move, {reset: job}, {become: wrecker_surveying}]
  - name: stray
    activity: wander
    chance: 0.01
    do: {turn: side}
  - use: follow_wall
