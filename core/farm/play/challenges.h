// The challenges that ship with the program.
#pragma once

#include "core/language/design.h"

namespace warren {

/// In the order in which their goals lead to one another.
std::vector<Source> shippedChallenges();

} // namespace warren
