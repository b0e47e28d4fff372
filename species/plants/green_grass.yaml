name: green_grass
about: Springs up on bare ground and from ash, and is too wet for a grass fire until it dries.
kind: plant
glyph: "'"
color: "#619f38"
sprite: |
  ........
  ........
  .+...+..
  .#.+.#..
  .#.#.#.+
  ..##.#.#
  ..####..
  ........
traits:
  drying: {value: 200, min: 20, max: 1000, about: Ticks until it is dry.}
pace: 20
rules:
  - name: dry out
    activity: grow
    if: {age: {min: $drying}}
    do: {become: dry_grass}
  - use: seeding_grass
