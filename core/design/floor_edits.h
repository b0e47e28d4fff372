// Adds, copies, removes and orders the floors in a scenario's text. Floors count from 0 here, and `design` is
// the one that the draft was made from. Everything here throws InputError.
#pragma once

#include "core/design/floor_order.h"

namespace warren {

/// At the bottom. `what` is rock, open, or a shipped scenario's name. A plain scenario becomes a dungeon,
/// whose first floor is what it was.
FloorOrder addFloor(Draft& draft, const Design& design, const std::string& what);
/// The copy goes below it.
FloorOrder duplicateFloor(Draft& draft, const Design& design, int floor);
/// What the other floors need of its species and files stays.
FloorOrder removeFloor(Draft& draft, const Design& design, int floor);
/// `to` is its place afterwards.
FloorOrder moveFloor(Draft& draft, const Design& design, int from, int to);

/// `level` is rock, open, or the rows of a level of the dungeon's size.
void setFloorLevel(Draft& draft, const Design& design, int floor, const std::string& level);

/// On any floor. It then cannot have another size.
bool hasDrawnLevel(const Scenario& scenario);

/// Whether a change joins every floor to the next, and so will join a new one.
bool joinsAllFloors(const Scenario& scenario);
/// Adds an event that does, or that joins only `floor` to the one below. Without a tick, it waits for the
/// digging to stop.
void addStairs(Draft& draft, std::optional<int> floor, std::optional<Tick> at);

} // namespace warren
