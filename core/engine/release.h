// Puts creatures or plants on the level, between ticks.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// Warns if it falls short.
void carryOut(Engine& engine, Release release);

} // namespace warren
