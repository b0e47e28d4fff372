group: grazing
about: Breeds when fat, eats when hungry, and carries seed from its last meal to bare ground.
traits:
  breed: {value: 200, min: 50, max: 2000, about: The energy at which it breeds.}
  meal: {value: 40, min: 5, max: 200, about: Energy from one plant.}
  chewing: {value: 10, min: 1, max: 100, about: Ticks that a meal takes.}
  spacing: {value: 2, min: 1, max: 12, about: It breeds only with at most two of its kind within this many cells.}
rules:
  # This is how plants reach newly dug ground faster than they could creep there.
  - name: drop a seed
    activity: graze
    chance: 0.2
    do: put_down
    continue: true
  - name: breed
    activity: breed
    if: [{energy: {min: $breed}}, {count: kin, within: $spacing, max: 2}]
    do: breed
  - name: graze
    activity: graze
    if: {energy: {max: $breed + 50}}
    do: [{eat: $meal}, take_seed]
    takes: $chewing
  - name: step to food
    activity: graze
    if: {energy: {max: $breed + 50}}
    target: {neighbour: food}
    where: {is: free}
    do: move
