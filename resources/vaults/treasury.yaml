vault: treasury
about: Three chests beyond a trapped bridge over a chasm.
map: |
  ??#######??
  ?##c.C.c##?
  ##.......##
  #::::t::::#
  #::::.::::#
  ##:::t:::##
  ?#.......#?
  ?####+####?
  ????#E#????
legend:
  ":": chasm
  c: {object: chest, gold: 100}
  C: {object: chest, gold: 250, locked: true}
  t: {object: trap, kind: darts, damage: 6}
