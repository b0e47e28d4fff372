// Questions that an onlooker can ask of a simulation. None of them changes it.
#pragma once

#include "core/sim/simulation.h"

#include <optional>
#include <vector>

namespace warren {

/// Whether the terrain and the species' habitat would let it live on this cell.
bool couldLiveAt(const Simulation& simulation, SpeciesId species, Point cell);

/// The cells in line of sight from `from`, as far as any rule of the species looks. Empty if none does.
std::vector<Point> cellsInSight(const Simulation& simulation, SpeciesId species, Point from);

/// Whether a rule's pattern and tests of the surroundings hold on this cell, in some facing.
bool ruleMatchesAt(const Simulation& simulation, SpeciesId species, int rule, Point cell);

} // namespace warren
