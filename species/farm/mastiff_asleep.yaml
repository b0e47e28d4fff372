name: mastiff_asleep
about: A mastiff that has eaten. It is harmless until it wakes, and slow to get up.
kind: creature
glyph: z
color: "#9c7f8c"
sprite: |
  .....ooo
  ......o.
  .....ooo
  ........
  ..###.-.
  .#######
  ######-#
  -#######
traits:
  nap: {value: 1000, min: 50, max: 5000, about: Ticks for which it sleeps.}
pace: 10
passes: floor
rules:
  - name: wake
    activity: rest
    if: {timer: nap, min: $nap}
    do: {become: mastiff}
    takes: 40
