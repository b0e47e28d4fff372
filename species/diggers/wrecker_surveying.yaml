name: wrecker_surveying
about: A wrecker that is walking round a room to learn whether it has only one door.
kind: creature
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
tags: [digger]
rules:
  - name: condemn a room with one door
    activity: survey
    if: [{is: door}, {is: own chalk, at: ahead}]
    do: [{turn: back}, move, {reset: job}, {reset: last_room}, {become: wrecker_filling}]
  - name: give up
    activity: survey
    if:
      any: [{is: door}, {timer: job, min: 200}]
    do: {become: wrecker}
  - use: follow_wall
