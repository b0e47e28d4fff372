name: bush
about: An oily shrub that bursts into flame when old and survives as a stump, so its fires keep the trees out.
kind: plant
glyph: "&"
color: "#b894e0"
sprite: |
  ........
  ..#+#...
  .##-##+.
  #+####-#
  ##-#+###
  .###-##.
  ...--...
  ...--...
traits:
  ignite: {value: 0.002, min: 0, max: 0.05, about: The chance that an old bush catches fire on each visit.}
  sow: {value: 0.04, min: 0, max: 1, about: The chance of casting a seed on each visit.}
  wither: {value: 0.004, min: 0, max: 0.1, about: The chance of dying on each visit.}
pace: 40
regrow: 300
roots: 0.97
rules:
  - name: catch fire
    activity: burn
    chance: $ignite
    if: {age: {min: 300}}
    do: {become: blaze}
  - use: withering
  - name: seed clear of other bushes
    activity: spread
    chance: $sow
    target: {random_within: 3}
    where: {count: [bush, stump], within: 2, max: 0}
    do: {put: bush, replaces: [green_grass, dry_grass, ash]}
