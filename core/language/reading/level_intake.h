// Fits a scenario to what its levels bring: their markers, and the changes that would bring the rest twice.
#pragma once

#include "core/language/design.h"

namespace warren {

/// One for each change in the start and the events. It does not depend on the level's size.
std::vector<std::uint32_t> changeKeysOf(const Scenario& scenario);

/// Warns in the design of species that it does not have.
void takeInLevels(Scenario& scenario, Design& design);

} // namespace warren
