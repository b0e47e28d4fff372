// Takes creatures up and down the stairs.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// Each floor hands out its own, so a climber keeps its id, and a floor digs alike however many there are.
constexpr CreatureId kIdsOfAFloor = 1'000'000'000'000;

/// The floor that stairs lead to. Null for any other cell, and if a file has left them without their pair.
Engine* floorBeyond(const Engine& engine, Point cell);

/// Between phases, for one that stands on stairs. It stays if its landing is taken.
void climb(Engine& from, CreatureRef who, Engine& to);

/// After a tick. Each that has come to stand on stairs has one chance.
void climb(Engines floors);

} // namespace warren
