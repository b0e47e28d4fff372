name: ant
about: Digs only where there is rock well to both sides, so it leaves a web of passages round islands of rock.
kind: creature
glyph: a
color: "#d77800"
sprite: |
  ........
  .....-.-
  ......-.
  .##...##
  #+####x#
  ###.#.#.
  .-.-.-..
  -..-..-.
tags: [digger]
traits:
  veer: {value: 0.3, min: 0, max: 0.9, about: The chance of turning for no reason. More makes passages wind.}
rules:
  - name: veer
    activity: wander
    chance: $veer
    do: {turn: side}
  - name: dig between thick walls
    activity: dig
    pattern: |
      ##?%?##
      ???@???
    do: [dig, move]
  - use: wander
