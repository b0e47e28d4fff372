// Puts on a new world what its level brought.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// The objects, plants and creatures of the floor's level, if it has any.
void stockFromLevel(Engine& engine);

} // namespace warren
