// Tells the changes that a user made to a world from those that came with an edit of its design.
#pragma once

#include "core/history/edit.h"

#include <span>

namespace warren {

/// Whether `edits[index]` is a change that a fresh run would lack. A species that is added during a run is
/// released in the same step, but the scenario's `start` has that release too.
bool isHandMade(std::span<const LoggedEditPtr> edits, std::size_t index);

} // namespace warren
