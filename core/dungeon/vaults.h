// Puts rooms that were drawn by hand where they fit.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// Warns if it falls short.
void carryOut(Engine& engine, const VaultPlacement& placement);

} // namespace warren
