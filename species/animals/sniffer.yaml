name: sniffer
about: Is blind, and follows the scent of its prey. A scent goes round corners and under doors.
glyph: n
color: "#ffb03c"
sprite: |
  ........
  #.......
  #.####..
  .######.
  .####-##
  .#..#-##
  .#..#..#
  .-..-..x
tags: [predator]
traits:
  upkeep: {value: 0.6, min: 0.1, max: 3, about: Energy that it burns in a tick.}
  territory: {value: 3, min: 1, max: 24, about: It breeds only with no other predator within this many cells.}
  elbow_room: {value: 1, min: 1, max: 12, about: It hunts only with no other predator within this many cells.}
fields:
  scent: {}
pace: 3
lifespan: 5000
energy: {start: 1500, upkeep: $upkeep}
solid: true
swaps_with: predator
diet: grazer
climbs: 0.5
rules:
  - use: territory
  - use: biting
  - name: follow the scent
    activity: hunt
    target: {most: scent}
    where: [{is: free}, {value: $target.scent - $scent, min: 0.001}]
    do: move
    takes: 1
  - use: prowl
