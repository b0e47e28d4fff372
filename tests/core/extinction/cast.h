// The species of the tests of explanations.
#pragma once

namespace warren::test {

/// Left alone, herb and shrew last. Only those that a test releases take part.
constexpr const char* kCast = R"(
species:
  - {name: herb, kind: plant, pace: 5, regrow: 20, habitat: {count: wall, max: 7}}
  - name: reed
    kind: plant
    pace: 4
    rules: [{target: {random_within: 3}, do: {put: reed, replaces: herb}}]
  - name: fern
    kind: plant
    pace: 5
    habitat: {count: rock}
  - name: shrew
    traits: {upkeep: 1, meal: 20, breeding: 0.05}
    energy: {start: {min: 40, max: 80}, upkeep: $upkeep, max: 100}
    lifespan: 600
    diet: herb
    rules:
      - {name: breed, chance: $breeding, if: [{energy: {min: 80}}, {count: kin, within: 4, max: 1}], do: breed}
      - {if: {energy: {max: 85}}, do: {eat: $meal}, takes: 2}
      - {target: random_neighbour, do: move}
  - name: stoat
    diet: shrew
    rules:
      - {target: {here: food}, do: {eat: 1}}
      - {target: {neighbour: food}, do: {eat: 1}}
      - {target: {seen: food, within: 24}, do: approach}
  - name: owl
    energy: {start: 300, upkeep: 1, max: 300}
    diet: shrew
    rules:
      - {if: {energy: {max: 100}}, target: {seen: food, within: 24}, do: {eat: 200}}
  - name: goat
    diet: herb
    rules: [{do: {eat: 1}, continue: true}, {target: random_neighbour, do: move}]
  - name: mole
    rules: [{target: {neighbour: rock}, do: dig}, {target: random_neighbour, do: move}]
  - {name: grub, rules: [{chance: 0.05, do: {become: moth}}]}
  - {name: moth, lifespan: 300}
  - {name: spark, rules: [{name: go out, chance: 0.05, do: die}]}
)";
constexpr const char* kMeadow =
    "{release: herb, density: 0.9}, {release: shrew, count: 30, age: {min: 0, max: 400}}";
constexpr const char* kReeds = "{name: reeds, at: 700, do: [{release: reed, count: 12}]}";

} // namespace warren::test
