name: bait
about: A sweet mash that honey ants smell through rock, and that slugs crawl to. It soon goes off.
kind: plant
glyph: "*"
color: "#bd6200"
sprite: |
  ........
  ...+....
  ..+#+...
  .#####..
  .##+###.
  ########
  .------.
  ........
traits:
  price: {value: 5, min: 0, max: 100, about: What it takes from the stock.}
pace: 20
lifespan: 1500
cost: $price
