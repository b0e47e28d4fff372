// Puts creatures or plants on the level, between ticks.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// Warns if it falls short.
void carryOut(Engine& engine, Release release);

/// One on each of these cells, with a warning if some cannot be there.
void releaseOn(Engine& engine, const Release& release, std::span<const PackedPoint> cells);

} // namespace warren
