group: biting
about: Bites at prey beside it, and sometimes kills.
traits:
  bite: {value: 0.3, min: 0, max: 1, about: The chance that a bite kills.}
  meal: {value: 80, min: 20, max: 600, about: Energy from one kill.}
rules:
  - name: bite
    activity: hunt
    chance: $bite
    target: {neighbour: food}
    do: [{eat: $meal}, {reset: kill}]
    takes: 4
  - name: snap and miss
    activity: hunt
    target: {neighbour: food}
    do: {turn: target}
    takes: 4
