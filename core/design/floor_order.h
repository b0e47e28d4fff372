// Finds a dungeon's floors in its texts, and makes what names a floor by its number follow it to another
// place.
#pragma once

#include "core/design/draft.h"

namespace warren {

/// For each floor after an edit, the one that it was or is a copy of, from 0.
using FloorOrder = std::vector<int>;
constexpr int kNewFloor = -1;

/// The text of a floor, from 0. That of a plain scenario's only one is the scenario.
Address floorAddress(const Draft& draft, int floor);
/// A scenario or a floor, and then the parts that it includes.
std::vector<Address> withParts(const Draft& draft, const Address& owner);

/// Rewrites the `floor` of changes, and `floor_seeds`, once the list of floors has its new order. What was
/// done to a floor that has gone goes too. Stairs down from one that is now the last pass to the one that
/// was.
void followOrder(Draft& draft, const FloorOrder& order, int floorsBefore);
/// The same for a change by hand, which becomes none, one, or one more for a copy of its floor.
std::vector<Change> followingOrder(const Change& change, const FloorOrder& order, int floorsBefore);

} // namespace warren
