name: farmhand
about: Follows the keeper's orders, hauls the harvest to the store if there is one, eats from the stock, and runs from predators.
kind: creature
glyph: f
color: "#ff9ecb"
sprite: |
  ...--...
  ...oo...
  ..####..
  .o####o.
  ..####..
  ..+##+..
  ..-..-..
  ..-..-..
tags: [grazer]
traits:
  wage: {value: 20, min: 0, max: 200, about: What it costs to hire.}
  ration: {value: 50, min: 10, max: 500, about: Energy from one of the stock.}
pace: 3
energy: {start: 600, upkeep: 0.5}
cost: $wage
rules:
  - name: run from a predator
    activity: flee
    target: {seen: predator, within: 4}
    where: {not: {is: tame}}
    do: flee
    takes: 2
  - name: eat
    activity: rest
    if: {energy: {max: 500}}
    do: {feed: $ration}
  - use: orders
  - name: haul to the store
    activity: haul
    do: haul
  - name: leave the doorway
    activity: rest
    if: {is: door}
    target: {neighbour: floor}
    do: move
  - name: put down what no order wants
    activity: rest
    chance: 0.05
    do: drop
  - name: rest
    activity: rest
    do: wait
    takes: 8
