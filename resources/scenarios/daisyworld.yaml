name: daisyworld
about: The sun grows hotter, and black and white daisies keep their planet mild. After Watson and Lovelock (1983).
purpose: classic
size: 64x48
ticks: 11000
level: open
memory:
  sun: 0.6
fields:
  # In kelvin. Bare ground has an albedo of 0.5, and comes to 225 + 150 * $sun * 0.5.
  warmth: {start: 270, spreads: 0.9, fades: 0.05, grows: 0.05 * (225 + 75 * $sun), color: "#ff7a45"}
groups:
  - group: flowering
    rules:
      - name: warm or cool its cell
        do: {add: warmth, amount: 0.05 * 150 * $sun * (0.5 - $albedo)}
        continue: true
      - {name: wither, chance: 0.03, do: {die: withered}}
species:
  - name: black_daisy
    kind: plant
    color: "#2b2833"
    sprite: |
      .##..##.
      ########
      .##oo##.
      ###oo###
      ########
      .######.
      ##.##.##
      ........
    traits: {albedo: {value: 0.25, min: 0, max: 1, about: The share of the light that it throws back.}}
    rules:
      - use: flowering
      - name: seed, best at 22.5 degrees
        chance: 0.1 * (1 - 0.003265 * ($warmth - 295.5) * ($warmth - 295.5))
        target: {random_within: 12}
        do: {put: black_daisy}
  - name: white_daisy
    kind: plant
    color: "#ffffff"
    sprite: |
      ...##...
      .#.##.#.
      ..####..
      ###xx###
      ###xx###
      ..####..
      .#.##.#.
      ...##...
    traits: {albedo: {value: 0.75, min: 0, max: 1, about: The share of the light that it throws back.}}
    rules:
      - use: flowering
      - name: seed, best at 22.5 degrees
        chance: 0.1 * (1 - 0.003265 * ($warmth - 295.5) * ($warmth - 295.5))
        target: {random_within: 12}
        do: {put: white_daisy}
events:
  - {name: the sun brightens, every: 100, do: {add: sun, amount: 0.01}}
  - {name: seeds blow in, every: 20, do: [{release: black_daisy, count: 2}, {release: white_daisy, count: 2}]}
