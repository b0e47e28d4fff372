group: roam
about: Keeps moving, and turns back only when there is no other way, so it covers ground even in a maze.
traits:
  side_turns: {value: 0.2, min: 0, max: 1, about: The chance of turning aside when it could go on.}
rules:
  - name: turn aside
    activity: wander
    chance: $side_turns
    if: {is: free, at: left}
    mirror: true
    do: [{turn: left}, move]
  - name: walk on
    activity: wander
    do: move
  - name: go round
    activity: wander
    if: {is: free, at: left}
    mirror: true
    do: [{turn: left}, move]
  - name: turn back
    activity: wander
    do: [{turn: back}, move]
