name: sugarscape
about: Gatherers climb two hills of sugar. The frugal and the far-sighted last. After Epstein and Axtell (1996).
purpose: classic
size: 50x50
ticks: 500
level: open
overlay: sugar
traits:
  growback: {value: 1, min: 0, max: 4, about: The sugar that a cell gains in a tick.}
fields:
  sugar: {color: "#ffd23c"}
  capacity: {color: "#ffd23c"}
species:
  - name: gatherer
    color: "#4f9dff"
    sprite: |
      ...++...
      ...++...
      ..####..
      .#.##.#.
      ...##.oo
      ...##.oo
      ..#..#..
      ..-..-..
    traits:
      vision: {value: 3.5, min: 1, max: 6, varies: 3, about: How many steps away it sees sugar.}
      metabolism: {value: 2.5, min: 1, max: 4, varies: 2, about: The sugar that it burns in a tick.}
    energy: {start: {min: 5, max: 25}, upkeep: $metabolism}
    solid: true
    rules:
      - name: go to the sweetest cell
        target: {most: sugar, within: $vision}
        where: [{is: free}, {value: $target.sugar - $sugar, min: 0.001}]
        do: move
        continue: true
      - name: gather
        do: [{gain: $sugar}, {set: sugar, to: 0}]
start:
  - {set: capacity, to: 1, area: [[15, 4, 35, 18], [20, 0, 30, 29], [27, 0, 18, 34], [0, 27, 35, 18], [0, 20, 30, 30], [5, 15, 18, 35]]}
  - {set: capacity, to: 2, area: [[20, 6, 30, 14], [24, 1, 24, 24], [29, 0, 14, 29], [0, 29, 30, 14], [2, 24, 24, 24], [7, 20, 14, 30]]}
  - {set: capacity, to: 3, area: [[25, 8, 22, 10], [27, 4, 18, 18], [31, 2, 10, 22], [3, 31, 22, 10], [5, 27, 18, 18], [9, 25, 10, 22]]}
  - {set: capacity, to: 4, area: [[30, 10, 12, 6], [31, 8, 10, 10], [33, 7, 6, 12], [8, 33, 12, 6], [9, 31, 10, 10], [11, 30, 6, 12]]}
  - {set: sugar, to: $capacity}
  - {release: gatherer, count: 400}
events:
  - {name: sugar grows back, every: 1, do: {set: sugar, to: "min($sugar + $growback, $capacity)"}}
