// Gives a world the state that its design declares.
#pragma once

#include "core/language/design.h"
#include "core/world/world.h"

namespace warren {

/// Adds the layers, herds and columns that are missing, and drops the columns that are no longer used.
World fitted(World world, const Design& design);

/// For each of `to`, its index in `from`: that of the same name, or else the same place if nothing else has
/// claimed it. -1 for one that is new.
std::vector<int> matchNames(std::span<const std::string> from, std::span<const std::string> to);

} // namespace warren
