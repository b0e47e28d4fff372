name: grubber
about: Lives on what it digs. How wide it dares to dig is inherited.
glyph: g
color: "#f2c14e"
sprite: |
  ........
  ........
  .+#+#...
  #-#-###.
  #-#-##xo
  #-#-###.
  .#.#.#.o
  ........
tags: [digger, grazer]
traits:
  bold: {value: 0.5, min: 0, max: 1, varies: 0.3, mutation: {chance: 0.2, by: 0.15}, about: At 0 it digs only narrow tunnels. At 1 it digs any rock.}
  meal: {value: 12, min: 1, max: 100, about: Energy from one cell of rock.}
pace: 3
lifespan: 2000
energy: {start: 100, upkeep: 0.1}
rules:
  - name: breed
    activity: breed
    if: {energy: {min: 150}}
    do: breed
  - name: dig for food
    activity: dig
    target: {neighbour: diggable}
    where: {count: open, max: 2 + 6 * $bold}
    do: [dig, move, {gain: $meal}]
    takes: 20
  - use: roam
