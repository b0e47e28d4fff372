name: river
about: The head of a river, which meanders through solid rock, swells into lakes, forks, and leaves a rock bridge now and then.
kind: creature
glyph: "≈"
color: "#9fd8ff"
sprite: |
  ...o....
  ...##...
  ..+###..
  .+#####.
  .+#####.
  .#####-.
  ..##--..
  ........
tags: [digger]
traits:
  span: {value: 20, min: 8, max: 100, about: How many cells it runs between bridges.}
  forks: {value: 0.6, min: 0, max: 1, about: The chance of a fork between two bridges where there is room for one.}
  bends: {value: 0.15, min: 0, max: 1, about: The chance of bending to each side at each cell.}
memory: {drift: 0, run: 0}
passes: [rock, water, open]
states:
  stream: {}
  broad: {}
  lake: {}
rules:
  - name: rise and flow both ways
    activity: dig
    if: [{is: open}, {count: open, max: 1}]
    do:
      - draw: |
          ?~~~?
          ..@..
          ?~~~?
      - {breed: river, at: ahead}
      - {turn: back}
      - move
  # It never floods what has been dug, so it cannot cut a level in two.
  - name: sink
    activity: dig
    if: {any: [{count: open, within: 3, at: [4, 0]}, {is: open}, {is: bedrock, at: ahead}]}
    do: {die: sank}
  - name: join other water
    activity: dig
    if: [{age: {min: 8}}, {is: water, at: ahead}]
    do: {die: joined}

  - name: leave a bridge
    activity: dig
    if: [{value: $run, min: $span}, {count: diggable, within: 3, at: [4, 0], min: 49}]
    do: [move, {set: run, to: 0}]
  - name: fork
    activity: dig
    chance: $forks
    mirror: true
    if: [{value: $run, min: $span / 2, max: $span / 2}, {count: diggable, within: 10, at: [0, 16], min: 441}]
    do: [{turn: right}, breed, {turn: left}]
    continue: true

  - name: bend
    activity: wander
    chance: $bends
    do: {set: drift, to: "min($drift + 1, 1)"}
    continue: true
  - name: bend back
    activity: wander
    chance: $bends
    do: {set: drift, to: "max($drift - 1, -1)"}
    continue: true
  - name: keep off the edge on the right
    activity: wander
    if: {is: bedrock, at: [0, 8]}
    do: {set: drift, to: -1}
    continue: true
  - name: keep off the edge on the left
    activity: wander
    if: {is: bedrock, at: [0, -8]}
    do: {set: drift, to: 1}
    continue: true
  # The limits tell Warren how far the move can reach.
  - name: meander
    activity: wander
    chance: 0.7
    if: {value: $run, min: 2, max: $span - 2}
    do: {move: [0, "min(max($drift, -1), 1)"]}
    continue: true
  - name: broaden
    activity: wander
    chance: 0.07
    if: [{state: stream}, {value: $run, min: 2}]
    do: {enter: broad}
    continue: true
  - name: narrow
    activity: wander
    chance: 0.2
    if: {state: broad}
    do: {enter: stream}
    continue: true
  - name: swell
    activity: wander
    chance: 0.1
    if: {state: broad}
    do: {enter: lake}
    continue: true
  - name: drain
    activity: wander
    chance: 0.15
    if: {state: lake}
    do: {enter: broad}
    continue: true

  - name: flow as a lake
    activity: dig
    if: {state: lake}
    do:
      - draw: |
          ~~~~~~~
          ???@???
      - move
      - {add: run}
  - name: flow broadly
    activity: dig
    if: {state: broad}
    do:
      - draw: |
          ~~~~~
          ??@??
      - move
      - {add: run}
  - name: flow
    activity: dig
    do:
      - draw: |
          ~~~
          ?@?
      - move
      - {add: run}
  - name: run dry
    activity: dig
    do: {die: sank}
