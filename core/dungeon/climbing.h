// Takes creatures up and down the stairs.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// Each floor hands out its own, so a climber keeps its id, and a floor digs alike however many there are.
constexpr CreatureId kIdsOfAFloor = 1'000'000'000'000;

/// After a tick. Each that has come to stand on stairs has one chance.
void climb(Engines floors);

} // namespace warren
