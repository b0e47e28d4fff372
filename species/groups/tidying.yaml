group: tidying
about: Fills dead ends a cell at a time, which can never cut a level in two.
rules:
  - name: fill a dead end
    activity: fill
    pattern: |
      ?#?
      #o#
      ?@?
    rotate: true
    do: fill
