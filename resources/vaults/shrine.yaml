vault: shrine
about: An altar in a ring of still water, with a way in at either end.
map: |
  ???##E##???
  ?###...###?
  ?#..~.~..#?
  ##.~~.~~.##
  #..~...~..#
  #.~~.a.~~.#
  #..~...~..#
  ##.~~~~~.##
  ?#..~~~..#?
  ?##.....##?
  ??###E###??
legend:
  "~": water
  a: {object: altar, blessing: healing}
