// Scenarios made up from a seed, which between them use every word in most of its forms.
#pragma once

#include "core/world/geometry.h"

#include <cstdint>
#include <string>

namespace warren::test {

/// The text of one that loads. One in four is tall and crowded enough for threads.
std::string randomScenario(std::uint64_t seed);
/// The same with three floors, between which its creatures climb and dig.
std::string randomDungeon(std::uint64_t seed);

/// One that itself takes no side, if its level does not: each rule is mirrored, and each plant's is rotated
/// too. It has no paints and no events. `relabelled` is the same with its species in reverse, and other names
/// for its timers and marks, which sort in another order.
std::string evenHandedScenario(std::uint64_t seed, Size size, bool relabelled = false);

} // namespace warren::test
