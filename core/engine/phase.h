// The turns of a tick, a species at a time.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// About how much work the next tick is.
std::int64_t workOf(const Engine& engine);

/// Gives a turn to each that is due, in a random order within its species.
void takeTurns(Engine& engine);

} // namespace warren
