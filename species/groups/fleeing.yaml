group: fleeing
about: Runs from the nearest predator in sight.
traits:
  sight: {value: 4, min: 1, max: 12, about: How many cells away it notices a predator.}
rules:
  - name: flee
    activity: flee
    target: {seen: predator, within: $sight}
    do: [flee, {gain: -1}]
    takes: 2
