name: swooper
about: Roosts in caverns and hunts by sight. It needs room for its wings, so a tunnel is safe from it.
glyph: V
color: "#f2485f"
sprite: |
  ........
  #......#
  ##.##.##
  ###oo###
  #-####-#
  #..##..#
  ...--...
  ........
tags: [predator]
traits:
  room: {value: 7, min: 0, max: 8, about: The open cells that it needs around its prey.}
  sight: {value: 6, min: 1, max: 12, about: How many cells away it sees prey.}
  meal: {value: 30, min: 5, max: 200, about: Energy from one kill.}
  digesting: {value: 20, min: 1, max: 500, about: Ticks that a meal takes.}
  territory: {value: 12, min: 1, max: 24, about: It breeds only with no other swooper within this many cells.}
pace: 3
lifespan: 1500
habitat: {count: open, min: $room}
energy: {start: 100, upkeep: 0.3}
diet: grazer
climbs: 0.5
rules:
  - name: breed
    activity: breed
    if: [{energy: {min: 300}}, {count: kin, within: $territory, max: 0}]
    do: breed
  - name: swoop
    activity: hunt
    target: {seen: food, within: $sight}
    where: {count: open, min: $room}
    do: [move, {eat: $meal}]
    takes: $digesting
  - use: prowl
