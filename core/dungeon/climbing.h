// Takes creatures up and down the stairs.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// After a tick. Each that has come to stand on stairs has one chance.
void climb(Engines floors);

} // namespace warren
