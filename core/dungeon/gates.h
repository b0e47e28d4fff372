// Cuts the way from the start to the exit with gates, and lays each one's key before it.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// Places all of them, or warns and places none.
void carryOut(Engines floors, const Gates& gates);

} // namespace warren
