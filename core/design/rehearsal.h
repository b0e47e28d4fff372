// Tries handwork on a copy of the run, to learn how it is best recorded.
#pragma once

#include "core/design/scenario_edits.h"
#include "core/history/history.h"

namespace warren {

/// A few vaults that are to go where they fit, on the floor in view, as one change each that says where.
/// Later edits of their cells then meet them on any seed. Any other change stays as it is. `revision` may be
/// null.
std::vector<Change> pinned(const Change& change, Simulation& simulation, const DesignPtr& revision);

/// For furnishing that was done long after the digging ended, an early tick that gives the same level.
Hastening hasteningOf(const History& history);

} // namespace warren
