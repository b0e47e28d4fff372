// Notes the crops and the farmhands that a floor loses in a tick.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// Before the turns,
void takeStock(Engine& engine);
/// and after them, before any chore is done.
void noteLosses(Engine& engine);

} // namespace warren
