// The turns of some creatures or plants, one after another, with what comes before and after their rules.
#pragma once

#include "core/engine/turn.h"

namespace warren {

/// `due` is as a Queue has them, and `key` the phase's.
void act(Turn& turn, std::span<const std::uint32_t> due, std::uint64_t key);

} // namespace warren
