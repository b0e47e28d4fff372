// Where a farm joins the engine. The bands only read a farm and ask for chores, which settle after the tick.
#pragma once

#include "core/sim/actions.h"

namespace warren {

/// Notes a gauge or chore of a species' rules, and returns the number that its step has as `mark`.
std::int32_t enrolErrand(Engine& engine, const Clause& clause, SpeciesId worker);

/// After every species is compiled. Leaves `engine.farm` null if nothing needs it.
void startFarm(Engine& engine);

/// Counts what the orders will ask about.
void beginFarmTick(Engine& engine);
/// Does the chores in the order of the workers' ids, surveys a little, and looks at the goal.
void endFarmTick(Engine& engine);

bool gaugeHolds(const Engine& engine, const Step& test, Point cell);
StepFunctions choreFunctions();

void applyKeeperMove(Engine& engine, const KeeperMove& move);

/// Whether every size, index and position in the farm is safe to run.
bool isSoundFarm(const Farm& farm, Size size, Tick tick, const Design& design);

} // namespace warren
