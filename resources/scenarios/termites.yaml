name: termites
about: Termites pick up a chip, and drop it beside another. With no plan, they make piles. After Resnick (1994).
purpose: classic
size: 96x72
ticks: 20000
level: open
species:
  - name: wood_chip
    kind: plant
    glyph: "="
    color: "#e8c468"
    sprite: |
      ........
      .++##...
      .###-.+.
      ......#-
      ..+##.#-
      ..##-...
      +#....+#
      #-....#-
  - name: termite
    color: "#f4f1ea"
    sprite: |
      ........
      ......-.
      .+++.+#.
      +###+##x
      #######.
      .-.-.-..
      -..-..-.
      ........
    states:
      searching: {}
      laden: {color: "#ff7a45"}
      dropping: {color: "#ff7a45"}
      leaving: {}
    rules:
      - name: pick up a chip
        if: {state: searching}
        do: [{pick_up: wood_chip}, {reset: away}, {enter: laden}]
      - name: find a pile
        if: [{state: laden}, {timer: away, min: 10}, {is: wood_chip}]
        do: {enter: dropping}
      - name: drop the chip
        if: {state: dropping}
        do: [put_down, {reset: away}, {enter: leaving}]
      - name: search again
        if: [{state: leaving}, {timer: away, min: 10}, {is: bare}]
        do: {enter: searching}
      - use: roam
start:
  - {release: wood_chip, density: 0.2}
  - {release: termite, count: 150}
