name: forager
about: Eats grass, moss and fungus, but digests only one of them well. Which one is inherited.
glyph: F
color: "#f0cf9e"
sprite: |
  ........
  .....+.+
  ..######
  .####x#.
  #######+
  #######.
  .-.-.-..
  ........
tags: [grazer]
traits:
  gut: {value: 0.5, min: 0, max: 1, varies: 0.05, mutation: {chance: 0.2, by: 0.15}, about: "What it digests best: grass at 0, moss at 0.5 and fungus at 1."}
  meal: {value: 44, min: 5, max: 200, about: Energy from the plant that suits its gut.}
  fussiness: {value: 56, min: 0, max: 200, about: The energy lost with a gut that is out by 1.}
pace: 4
lifespan: 3000
energy: {start: 150, upkeep: 0.4}
solid: true
swaps_with: grazer
diet: [cave_grass, moss, fungus]
climbs: 0.5
rules:
  - name: drop a seed
    activity: graze
    chance: 0.2
    do: put_down
    continue: true
  - name: breed
    activity: breed
    if: [{energy: {min: 200}}, {count: kin, within: 2, max: 2}]
    do: breed
  - name: eat grass
    activity: graze
    do: [{eat: $meal - $fussiness * $gut, what: cave_grass}, take_seed]
    takes: 10
  - name: eat moss
    activity: graze
    do: [{eat: $meal - $fussiness * abs($gut - 0.5), what: moss}, take_seed]
    takes: 10
  - name: eat fungus
    activity: graze
    do: [{eat: $meal - $fussiness * (1 - $gut), what: fungus}, take_seed]
    takes: 10
  - name: step to food
    activity: graze
    target: {neighbour: food}
    where: {is: free}
    do: move
  - use: roam
