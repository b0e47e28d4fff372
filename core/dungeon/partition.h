// Keeps diggers from opening a way round gates.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// `parts` has a number for each open cell that belongs to one, and kNoGroup elsewhere. Every other cell goes
/// to the nearest part, and a line of locks is drawn through the rock where two meet.
void lockBetweenParts(Engine& engine, Grid<std::int32_t> parts);

} // namespace warren
