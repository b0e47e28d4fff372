name: segregation
about: Each is content in a minority, and yet the town divides. After Schelling (1971).
purpose: classic
size: 64x64
ticks: 1000
level: open
traits:
  wanted: {value: 0.3, min: 0, max: 1, about: The share of its neighbours that one wants to be of its own kind.}
  crowding: {value: 0.95, min: 0.1, max: 0.99, about: The share of the cells that are lived in.}
groups:
  - group: house_hunting
    rules:
      - name: stay
        activity: content
        if: {value: count(kin) - $wanted * count(creature), min: 0}
        do: wait
      - name: move house
        activity: searching
        target: {random_within: 10}
        where: {is: free}
        do: move
species:
  - name: blues
    color: "#4f9dff"
    sprite: |
      ...++...
      ..++++..
      .++++++.
      ++++++++
      .######.
      .#o##x#.
      .####x#.
      .------.
    solid: true
    rules: {use: house_hunting}
  - name: ambers
    color: "#ffb03c"
    sprite: |
      ........
      ++++++++
      ++++++++
      .######.
      .#o##o#.
      .##xx##.
      .##xx##.
      .------.
    solid: true
    rules: {use: house_hunting}
start:
  - {release: blues, count: 2048 * $crowding}
  - {release: ambers, count: 2048 * $crowding}
