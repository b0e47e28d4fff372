name: deep-dungeon
about: Eight floors that grow more dangerous, with a shop, treasure, four gates and their keys, and a boss at the bottom.
purpose: levels
size: 80x50
seed: 1
ticks: 3000
floors: [dwarves, caves, river-caves, mines, catacombs, ants, mines, river-caves]
terrains: [lava]
events:
  # By now the rivers have run, and most of the rock is still whole.
  - name: vaults are built
    at: 80
    do:
      - {vault: spider_den, floor: 2}
      - {vault: shop, floor: 4}
      - {vault: treasury, floor: 5}
      - {vault: shrine, floor: 6}
      - {vault: treasury, floor: 7}
      - {vault: throne_room, floor: 8}
  # The diggers leave first, so that nothing can dig round a gate.
  - name: the floors are joined
    at: 3000
    do:
      - {remove: digger}
      - connect
      - {place: start, in: room, floor: 1}
      - {place: exit, in: throne_room, farthest_from: trap, floor: 8}
      - {stairs: 1}
      - {paint: lava, over: ore, floor: 7}
      - {paint: lava, over: water, floor: 8}
      - {gate: [copper, iron, silver, gold]}
  - name: the floors are stocked
    at: 3000
    do:
      # The upper halls
      - {place: monster, count: 6, apart: 4, properties: {kind: rat, level: 1}, floor: 1}
      - {place: chest, count: 3, in: room, apart: 6, properties: {gold: 10}, floor: 1}
      # The caves
      - {place: monster, count: 9, apart: 4, properties: {kind: goblin, level: 2}, floor: 2}
      - {place: trap, count: 2, in: corridor, apart: 3, properties: {kind: snare, damage: 4}, floor: 2}
      - {place: chest, count: 3, in: room, apart: 6, properties: {gold: 20}, floor: 2}
      # The river
      - {place: monster, count: 12, apart: 4, properties: {kind: lizardman, level: 3}, floor: 3}
      - {place: trap, count: 4, in: corridor, apart: 3, properties: {kind: snare, damage: 6}, floor: 3}
      - {place: chest, count: 4, in: room, apart: 6, properties: {gold: 30}, floor: 3}
      # The mines
      - {place: monster, count: 15, apart: 4, properties: {kind: kobold, level: 4}, floor: 4}
      - {place: trap, count: 6, in: corridor, apart: 3, properties: {kind: rockfall, damage: 8}, floor: 4}
      - {place: chest, count: 4, in: dead_end, apart: 6, properties: {gold: 40}, floor: 4}
      # The catacombs
      - {place: monster, count: 18, apart: 4, properties: {kind: skeleton, level: 5}, floor: 5}
      - {place: trap, count: 9, in: corridor, apart: 3, properties: {kind: darts, damage: 10}, floor: 5}
      - {place: chest, count: 4, in: dead_end, apart: 6, properties: {gold: 50}, floor: 5}
      # The nest
      - {place: monster, count: 21, apart: 4, properties: {kind: soldier ant, level: 6}, floor: 6}
      - {place: trap, count: 13, in: corridor, apart: 3, properties: {kind: pit, damage: 12}, floor: 6}
      - {place: chest, count: 5, in: dead_end, apart: 6, properties: {gold: 60}, floor: 6}
      # The burning mines
      - {place: monster, count: 24, apart: 4, properties: {kind: salamander, level: 7}, floor: 7}
      - {place: trap, count: 17, in: corridor, apart: 3, properties: {kind: flame, damage: 14}, floor: 7}
      - {place: chest, count: 5, in: dead_end, apart: 6, properties: {gold: 70}, floor: 7}
      # The river of fire
      - {place: monster, count: 27, apart: 4, properties: {kind: demon, level: 8}, floor: 8}
      - {place: trap, count: 22, in: corridor, apart: 3, properties: {kind: flame, damage: 16}, floor: 8}
      - {place: chest, count: 5, in: room, apart: 6, properties: {gold: 80}, floor: 8}
