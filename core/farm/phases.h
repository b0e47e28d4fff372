// What a farm does when an engine starts, and before and after the turns of each tick.
#pragma once

#include "core/engine/engine.h"

namespace warren {

void startFarm(Engine& engine);
void joinFarm(Engines floors);

/// Counts what the orders will ask about.
void beginFarmTick(Engines floors);
/// Does the chores in a random order of the workers, searches a little, and looks at the goal.
void endFarmTick(Engines floors);

} // namespace warren
