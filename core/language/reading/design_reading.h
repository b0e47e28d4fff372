// Reads and checks a whole design, starting from its scenario's tree.
#pragma once

#include "core/language/reading/cast.h"

namespace warren {

/// Fills in everything but the sources. See Scope for `openTraits`.
Design readDesign(const Node& scenario, Shelf& shelf, const Settings& settings, const Roster& roster,
                  bool openTraits = false);

} // namespace warren
