// Joins the regions of a floor, and the entrances of its vaults, to the largest region.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// Warns of what it cannot reach.
void carryOut(Engine& engine, const Connection& connection);

} // namespace warren
