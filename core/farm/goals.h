// Judges a farm's goal and its milestones.
#pragma once

#include "core/farm/work.h"

namespace warren {

/// Null after the last.
const FarmMilestone* nextMilestone(const Engine& engine);

/// The milestone that has to be reached before anyone can do a chore, if there is one.
const FarmMilestone* milestoneBefore(const Engine& engine, Chore chore);

/// What one of an objective's tests compares.
std::int64_t readTest(const Engine& engine, const Clause& test);

/// After a tick or a move. A milestone that is reached makes its changes at once.
void judgeFarm(Engine& engine);

} // namespace warren
