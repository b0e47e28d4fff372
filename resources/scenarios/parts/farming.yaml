part: farming
about: A keeper with a pouch of glowcap to sow, and all that a keeper can do. It makes any scenario a farm.
species: [glowcap, bait, ember, keeper, farmhand]
farm:
  keeper: keeper
  hires: farmhand
  orders: orders
  bait: bait
  carries: [grazer, digger, tame, bait]
  lights: [thicket, dry_grass]
  flame: ember
  stock: [{of: glowcap, count: 12}]
