// The ranges of metrics by which each digger's levels are known.
#pragma once

#include "core/language/design.h"
#include "core/world/world.h"

#include <string>
#include <vector>

namespace warren::ecology {

/// The scenarios in whose ranges this floor is. None, unless it is one piece.
std::vector<std::string> stylesOf(const World& world, const Design& design);

} // namespace warren::ecology
