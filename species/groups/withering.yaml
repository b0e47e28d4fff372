group: withering
about: A plant dies now and then, which leaves room for others.
traits:
  wither: {value: 0.005, min: 0, max: 0.1, about: The chance of dying on each visit.}
rules:
  - name: wither
    activity: wither
    chance: $wither
    do: {die: withered}
