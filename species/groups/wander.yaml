group: wander
about: Walks straight on, takes some of the side turnings, and turns at random where it is stopped.
traits:
  side_turns: {value: 0.3, min: 0, max: 1, about: The chance of taking an opening to one side.}
rules:
  - name: turn back at a double door
    activity: wander
    pattern: |
      +
      +
      @
    do: {turn: back}
  - name: take a side turning
    activity: wander
    chance: $side_turns
    pattern: o@
    mirror: true
    do: [{turn: left}, move]
  - name: walk on
    activity: wander
    do: move
  - name: turn from the wall
    activity: wander
    do: {turn: side}
