group: prowl
about: Roams in search of prey, so the time counts as hunting.
traits:
  side_turns: {value: 0.2, min: 0, max: 1, about: The chance of turning aside when it could go on.}
rules:
  - name: prowl aside
    activity: hunt
    chance: $side_turns
    if: {is: free, at: left}
    mirror: true
    do: [{turn: left}, move]
  - name: prowl on
    activity: hunt
    do: move
  - name: prowl round
    activity: hunt
    if: {is: free, at: left}
    mirror: true
    do: [{turn: left}, move]
  - name: prowl back
    activity: hunt
    do: [{turn: back}, move]
