// Everything alive as CSV, with a row for each creature and each plant.
#pragma once

#include "core/language/design.h"
#include "core/world/world.h"

namespace warren {

/// A cell is empty where a species has no such number. Throws SaveError.
void saveIndividuals(const std::string& path, const DungeonView& floors, const Design& design);

} // namespace warren
