// Puts objects on a floor, and takes them off.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// Warns if it falls short.
void carryOut(Engine& engine, const ObjectPlacement& placement);
void carryOut(Engine& engine, const ObjectRemoval& removal);

} // namespace warren
