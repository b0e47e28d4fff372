// Where something could bite the keeper.
#pragma once

#include "core/sim/simulation.h"

#include <functional>

namespace warren {

/// Visits the cells of an area that a creature which eats keepers sees, or could bite after one step. A cell
/// may be visited more than once.
void forEachDangerousCell(const Simulation& simulation, Rect area,
                          const std::function<void(Point cell, SpeciesId threat)>& visit);

/// kNoSpecies if the cell is safe.
SpeciesId threatAt(const Simulation& simulation, Point cell);

/// Whether any species in play eats keepers.
bool hasThreats(const Design& design);

} // namespace warren
