// A scenario for tests of experiments, whose runs take about a millisecond and whose fate its traits decide.
#pragma once

namespace warren::test {

/// A frog lives for 20 ticks, so frogs die out if `frog.breed` is well under 0.05. Newts are never released.
constexpr const char* kPond = R"(name: pond
size: 16x16
level: open
ticks: 150
species:
  - name: frog
    kind: creature
    tags: [native]
    traits:
      breed: {value: 0.2, min: 0, max: 0.5} # The chance in each tick.
      life: {value: 20, min: 5, max: 20}
      croak: 3
    lifespan: $life
    solid: true
    rules:
      - {name: breed, chance: $breed, if: [{count: frog, within: 2, max: 8}], do: breed}
      - {name: hop, activity: hop, target: {neighbour: free}, do: move}
  - name: newt
    kind: creature
    traits: {breed: 0.3}
    lifespan: 20
    solid: true
    rules:
      - {name: breed, chance: $breed, if: [{count: newt, within: 2, max: 8}], do: breed}
      - {name: crawl, target: {neighbour: free}, do: move}
start: [{release: frog, count: 12}]
)";

} // namespace warren::test
