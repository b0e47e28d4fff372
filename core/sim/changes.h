// What a scenario or a user does to a world from outside, between ticks.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// To the floor that it names, or else to all. With `only`, to no other floor than that.
void applyChange(Engines floors, const Change& change, Engine* only = nullptr, bool atStart = false);

/// Makes the scenario's starting changes at tick 0.
void setUp(Engines floors);

} // namespace warren
