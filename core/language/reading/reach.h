// How far rules reach. Threads rely on no turn reaching past kMaxReach.
#pragma once

#include "core/language/design.h"

namespace warren {

/// Fills in each species' `reach` and `habitatReach`. Throws InputError for one that reaches too far, or
/// makes too many creatures in a turn.
void measureReach(Design& design);

int reachOf(const Clause& test, const Design& design);

} // namespace warren
