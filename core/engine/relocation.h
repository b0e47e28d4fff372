// Puts a creature on another cell between ticks. There has to be room for it.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// It faces the way that it has gone.
void relocate(Engine& engine, CreatureRef who, Point cell);

/// To another floor. Its species has to settle on both.
void transfer(Engine& from, CreatureRef who, Engine& to, Point cell);

} // namespace warren
