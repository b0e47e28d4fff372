group: follow_wall
about: Keeps its left hand on the wall, which sooner or later brings it back to where it began.
rules:
  - name: follow the wall round
    activity: survey
    pattern: |
      o@
      #?
    do: [{turn: left}, move]
  - name: follow the wall
    activity: survey
    do: move
  - name: turn at a corner
    activity: survey
    do: {turn: right}
