vault: throne_room
about: A boss on an island in a moat of lava, at the end of a guarded hall of pillars.
map: |
  ###############
  #####=====#####
  ###===c.c===###
  ##===..B..===##
  ##===.....===##
  #=====...=====#
  #======.======#
  #.............#
  #..#..g.g..#..#
  #.............#
  ##.#..t.t..#.##
  ##...........##
  #######+#######
  #######E#######
legend:
  "=": lava
  B: {object: boss, name: the Ember King, level: 12}
  g: {object: monster, kind: ogre, level: 8}
  t: {object: trap, kind: flame, damage: 16}
  c: {object: chest, gold: 500}
