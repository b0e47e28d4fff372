name: caver
about: Bores crooked passages into thick rock, hollows out a chamber where there is room, and wears the walls round.
kind: creature
glyph: C
color: "#d5b9a1"
sprite: |
  ...oo...
  ..####..
  .######.
  ..x+x+..
  ..++++.o
  .-####-o
  ..####..
  .--..--.
tags: [digger]
traits:
  chamber: {value: 24, min: 0, max: 100, about: The most turns that it spends on one chamber.}
  crooked: {value: 0.4, min: 0, max: 0.9, about: The chance of veering at each step of a passage.}
  loops: {value: 0.6, min: 0, max: 1, about: The chance that a passage which nears a cave breaks into it.}
memory: {work: 0}
states:
  exploring: {}
  boring: {}
  hollowing: {}
  breaking: {}
rules:
  - name: let a river pass
    activity: wander
    if: {count: river, within: 4}
    do: wait
  # Whatever it digs touches the cell that it stands on, so the caves are always one piece.
  - name: break ground
    activity: dig
    if: {count: open, max: 1}
    do: [dig, move, {set: work, to: $chamber}, {enter: hollowing}]
  - name: wear away a corner
    activity: dig
    if: {state: exploring}
    target: {neighbour: diggable}
    where: [{count: open, min: 5}, {count: open, within: 2, min: 15}]
    do: [dig, move]
  - name: start a passage
    activity: dig
    pattern: |
      %%%
      ?@?
    rotate: true
    if: [{state: exploring}, {count: wall, within: 4, at: [5, 0], min: 81}, {is: diggable, at: [7, 0]}]
    do: [dig, move, {set: work, to: 0}, {enter: boring}]

  - name: start a chamber
    activity: dig
    if:
      - {state: boring}
      - {value: $work, min: 4}
      - {count: open, within: 5, at: [5, 0], max: 3}
      - {count: diggable, within: 3, at: [3, 0], min: 46}
    do: [dig, move, dig, move, dig, move, {set: work, to: $chamber}, {enter: hollowing}]
  - name: veer
    activity: dig
    chance: $crooked
    mirror: true
    if: [{state: boring}, {value: $work, max: 12}, {count: diggable, within: 2, at: [3, 1], min: 25}]
    do: [dig, move, {dig: right}, {move: right}, {add: work}]
  - name: bore on
    activity: dig
    if: [{state: boring}, {value: $work, max: 12}, {count: diggable, within: 2, at: [3, 0], min: 25}]
    do: [dig, move, {add: work}]
  - name: hear a cave ahead
    activity: dig
    chance: $loops
    if: [{state: boring}, {count: open, within: 1, at: [5, 0]}]
    do: {enter: breaking}
  - name: break through
    activity: dig
    if: [{state: breaking}, {is: diggable, at: ahead}, {count: open, within: 2, at: [3, 0]}]
    do: [dig, move]
  - name: end in a grotto
    activity: dig
    if: [{state: boring}, {value: $work, min: 2}]
    mirror: true
    do:
      - draw: |
          ?..?
          ....
          .@..
          ?..?
      - {enter: exploring}

  - name: turn about the chamber
    activity: dig
    chance: 0.4
    if: {state: hollowing}
    do: {turn: side}
    continue: true
  - name: hollow out
    activity: dig
    if: [{state: hollowing}, {value: $work, min: 1}, {count: wall, within: 2, at: [5, 0], min: 23}]
    do:
      - draw: |
          ?...?
          .....
          .....
          ..@..
          ?...?
      - move
      - {add: work, amount: -1}
  - name: cross the chamber
    activity: wander
    if: [{state: hollowing}, {value: $work, min: 1}]
    do: [{add: work, amount: -1}, move]
  - name: explore
    activity: wander
    if: {not: {state: exploring}}
    do: {enter: exploring}
  - use: wander
