// The scenario's events that have not happened yet.
#pragma once

#include "core/sim/simulation.h"

namespace warren {

/// Whether one is sure to happen, or is waiting for its tick, even if nothing more is dug.
bool hasEventsToCome(const Simulation& simulation);

/// A warning for each, with what it waits for.
Warnings unreachedEvents(const Simulation& simulation);

} // namespace warren
