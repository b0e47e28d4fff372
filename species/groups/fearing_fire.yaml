group: fearing_fire
about: Runs from flames, and may die if caught in them.
rules:
  - name: burn
    activity: flee
    chance: 0.04
    if: {is: flame}
    do: {die: burnt}
  - name: run from fire
    activity: flee
    target: {seen: flame, within: 2}
    do: flee
