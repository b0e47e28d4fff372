name: ant-trails
about: Ants that carry food home leave a scent, and others follow it back. After Resnick (1994).
purpose: classic
size: 81x81
ticks: 3000
level: open
overlay: trail
traits:
  laying: {value: 10, min: 0, max: 50, about: The scent that a laden ant leaves on each cell.}
  evaporation: {value: 0.03, min: 0, max: 0.5, about: The share of it that goes in a tick.}
fields:
  trail: {spreads: 0.05, fades: $evaporation, color: "#7dffb0"}
  home: {spreads: 0.9, fades: 0.005, color: "#c9a0ff"}
species:
  - name: crumb
    kind: plant
    color: "#56b4e9"
    sprite: |
      ........
      .++.....
      .##-.++.
      ..-..##-
      ......-.
      ..++....
      ..##-...
      ...-....
  - name: nest
    kind: plant
    glyph: O
    color: "#c9a0ff"
    sprite: |
      ........
      ...++...
      ..+##+..
      .+#xx#+.
      .##xx##.
      +######+
      --------
      ........
    rules: {name: smell of home, do: {add: home, amount: 10000}}
  - name: worker
    color: "#ff7a45"
    sprite: |
      ........
      .....-.-
      ##....#.
      ###.####
      ##.##.#x
      ..-.-...
      .-..-.-.
      ........
    states:
      searching: {}
      laden: {color: "#fff3a0"}
    rules:
      - name: unload
        if: [{state: laden}, {is: nest}]
        do: [{enter: searching}, {turn: back}]
      - name: carry it home
        activity: carry
        if: {state: laden}
        target: {most: home}
        do: [{add: trail, amount: $laying, at: here}, move]
      - name: take a crumb
        if: {state: searching}
        do: [{eat: 0, what: crumb}, {enter: laden}]
      - name: follow the trail outwards
        activity: follow
        chance: 0.95
        target: {most: trail}
        where: [{value: $target.trail, min: 0.5}, {value: $home - $target.home, min: 0}]
        do: move
      - use: roam
start:
  - {release: nest, density: 1, area: [39, 39, 3, 3]}
  - {release: crumb, density: 1, area: [54, 36, 9, 9]}
  - {release: crumb, density: 1, area: [16, 52, 9, 9]}
  - {release: crumb, density: 1, area: [8, 8, 9, 9]}
  - {release: worker, count: 60, at: centre}
