// Two small dungeons for tests of analysis and finding: one drawn, so that its figures are known, and one
// dug.
#pragma once

namespace warren::test {

/// The key is 4 steps from the start, the stairs 8 from the key, and the exit 7 more, past the gate.
constexpr const char* kDrawnCellar = R"(name: cellar
ticks: 5
floors:
  - name: top
    level: |
      #########
      #.......#
      #.#######
      #.#######
      #########
  - name: bottom
    level: |
      #########
      #.......#
      #...#####
      #...#####
      #########
markers: {start: [3, 1], exit: [1, 1]}
terrains: [{terrain: deep_pool, like: gap, sign: "~"}]
species: [{name: mole, kind: creature, solid: true}]
start:
  - {stairs: 1, at: [7, 1]}
  - {paint: deep_pool, area: [4, 2, 1, 2], floor: 2}
  - {place: key, at: [1, 3], properties: {name: red}, floor: 1}
  - {place: gate, at: [5, 1], properties: {name: red}, floor: 2}
  - {place: chest, at: [2, 1], floor: 1}
  - {place: chest, at: [1, 2], floor: 2}
  - {place: chest, at: [2, 2], floor: 2}
  - {place: boss, at: [2, 3], floor: 2}
)";

/// Its ticks end long before its mazes do.
constexpr const char* kDugCellar = R"(name: cellar
size: 21x15
ticks: 3
floors: [maze, maze, maze]
events:
  - stalled: 60
    do: [{stairs: 1}, {place: chest, count: 2}, {gate: red}]
)";

} // namespace warren::test
