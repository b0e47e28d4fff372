// Puts rooms that were drawn by hand where they fit.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// The cells round a vault that have to be clear too.
constexpr int kVaultMargin = 2;

constexpr Rect withMargin(Rect box)
{
    return {box.x - kVaultMargin, box.y - kVaultMargin, box.width + 2 * kVaultMargin,
            box.height + 2 * kVaultMargin};
}

/// Warns if it falls short.
void carryOut(Engine& engine, const VaultPlacement& placement);

} // namespace warren
