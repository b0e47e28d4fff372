// One species' part of a tick.
#pragma once

#include "core/sim/engine.h"

namespace warren {

/// Gives a turn to each that is due: even bands and then odd ones, in a random order within a band.
void takeTurns(Engine& engine, Population& population);

} // namespace warren
