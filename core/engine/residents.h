// Which of a dungeon's species are likely on one floor. That decides only who gets the fast indexes.
#pragma once

#include "core/language/design.h"
#include "core/world/world.h"

namespace warren {

/// Those that live or are released there, those that climb, and all that come from these. With one floor,
/// all.
SpeciesSet residentsOf(const World& world, const Design& design);

} // namespace warren
