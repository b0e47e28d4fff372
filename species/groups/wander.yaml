group: wander
about: Walks straight on, takes some of the side turnings, and turns at random where it is stopped.
traits:
  side_turns: {value: 0.3, min: 0, max: 1, about: The chance of taking an opening to one side.}
rules:
  # Doors in a row are a border, with which a scenario can keep diggers apart.
  - name: turn back at a border
    activity: wander
    pattern: |
      +
      @
    rotate: true
    if: {is: door}
    do: [{turn: back}, move]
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
