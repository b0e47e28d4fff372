// What a scenario or a user does to a world from outside, between ticks.
#pragma once

#include "core/engine/engine.h"

namespace warren {

void applyChange(Engine& engine, const Change& change);

/// Makes the scenario's starting changes to a world at tick 0.
void setUp(Engine& engine);

/// Triggers and carries out the scenario's events, as far as they are due.
void fireEvents(Engine& engine);

} // namespace warren
