// Keeps the distance maps up to date: one after another, each by a search that is spread over many ticks.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// Gives each errand that travels its map, and keeps those that the world has already.
void assignMaps(Engine& engine);
void refreshMaps(Engine& engine);

} // namespace warren
