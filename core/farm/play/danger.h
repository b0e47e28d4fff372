// Where something could bite the keeper.
#pragma once

#include "core/engine/engine.h"

#include <functional>

namespace warren {

/// Visits the cells of an area of a floor that a creature which eats keepers sees, or could bite after one
/// step. A cell may be visited more than once.
void forEachDangerousCell(const Engine& engine, Rect area,
                          const std::function<void(Point cell, SpeciesId threat)>& visit);

/// kNoSpecies if the cell is safe.
SpeciesId threatAt(const Engine& engine, Point cell);

/// Whether any species in play eats keepers.
bool hasThreats(const Design& design);

} // namespace warren
