// One species' part of a tick.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// About how much work its next phase is. It is 0 only if there is none.
std::int64_t workOf(const Engine& engine, const Population& population);
/// The same for all species.
std::int64_t workOf(const Engine& engine);

/// Gives a turn to each that is due: odd bands after even ones, in a random order within a band.
void takeTurns(Engine& engine, Population& population);

} // namespace warren
