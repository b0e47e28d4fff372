// The scenario's events: making them happen, and those that have not yet.
#pragma once

#include "core/engine/engine.h"
#include "core/sim/simulation.h"

namespace warren {

/// Triggers and carries out those that are due. Returns them, without those that repeat.
std::vector<const Event*> fireEvents(Engines floors);

/// Whether one is sure to happen, or is waiting for its tick, even if nothing more is dug.
bool hasEventsToCome(const Simulation& simulation);

/// A warning for each, with what it waits for.
Warnings unreachedEvents(const Simulation& simulation);

} // namespace warren
