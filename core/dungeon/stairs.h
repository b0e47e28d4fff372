// Makes the pairs of stairs that join floors.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// Warns if it falls short.
void carryOut(Engines floors, const Stairs& stairs);
/// After a tick: makes those that creatures have dug.
void sinkShafts(Engines floors);

} // namespace warren
