group: seeding_grass
about: Sows green grass on bare ground close by.
traits:
  sow: {value: 0.6, min: 0, max: 1, about: The chance of casting a seed on each visit.}
rules:
  - name: cast a seed
    activity: spread
    chance: $sow
    target: {random_within: 2}
    do: {put: green_grass}
