name: epidemic
about: An illness runs through a crowd, and ends before all have had it. The SIR model of Kermack and McKendrick (1927).
purpose: classic
size: 128x96
ticks: 500
level: open
traits:
  # With a quarter of the cells taken, each has two neighbours. So R0 is 2 * catching / recovery.
  catching: {value: 0.05, min: 0, max: 0.125, about: The chance in a tick of catching it from one ill neighbour.}
  recovery: {value: 0.05, min: 0.01, max: 1, about: The chance in a tick of getting over it.}
  travel: {value: 10, min: 1, max: 30, about: How far one goes in a tick.}
  vaccinated: {value: 0, min: 0, max: 1, about: The share that is immune from the start.}
groups:
  - group: mingling
    rules: {name: mingle, target: {random_within: $travel}, do: move}
species:
  - name: susceptible
    color: "#8fb8de"
    sprite: |
      ...++...
      ...++...
      ..####..
      .#.##.#.
      ...##...
      ...##...
      ..#..#..
      ..-..-..
    solid: true
    rules:
      - {name: catch it, chance: $catching * count(infected), do: {become: infected}}
      - use: mingling
  - name: infected
    color: "#ff9d3c"
    sprite: |
      o..++..o
      ...++...
      o.####.o
      ..####..
      ..####..
      ...##...
      ...##...
      ..-..-..
    solid: true
    rules:
      - {name: recover, chance: $recovery, do: {become: recovered}}
      - use: mingling
  - name: recovered
    color: "#f4f1ea"
    sprite: |
      .#.++.#.
      .#.++.#.
      ..####..
      ...##...
      ...##...
      ...##...
      ..#..#..
      ..-..-..
    solid: true
    rules: {use: mingling}
start:
  - {release: susceptible, count: 3052 * (1 - $vaccinated)}
  - {release: recovered, count: 3052 * $vaccinated}
  - {release: infected, count: 20}
