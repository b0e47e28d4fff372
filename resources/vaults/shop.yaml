vault: shop
about: A merchant behind a counter of wares, with a storeroom at the back.
map: |
  ###########
  #.......#c#
  #.p.m.s.+.#
  #.#a#w#.###
  #.......#??
  #.......#??
  ####+####??
  ???#E#?????
legend:
  m: {object: merchant, greeting: "Buy something, or mind the door."}
  p: {object: ware, item: potion, price: 25}
  s: {object: ware, item: scroll, price: 40}
  a: {object: ware, item: armour, price: 120}
  w: {object: ware, item: sword, price: 90}
  c: {object: chest, gold: 150, owned: true}
