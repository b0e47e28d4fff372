// "Keep doing this": turns what the keeper did by hand into orders.
#pragma once

#include "core/farm/state.h"
#include "core/language/node.h"
#include "core/sim/simulation.h"

namespace warren {

struct Habit {
    std::vector<KeeperMove> zoning; // Paints the zones that the orders need and the farm lacks.
    std::vector<Node> orders;       // As rules are written.
    std::string refusal;            // Why there are none.
};

/// For the keeper's last `count` different chores. Work on plants and animals is for the zone that it was
/// done in, or else for a new one that covers the room, and leaves enough standing to go on.
Habit habitOf(const Simulation& simulation, int count);

/// An order to start from for each chore that is known.
std::vector<Node> sampleOrders(const Design& design, const std::vector<Zone>& zones, Chores known);

/// The box around the floor near a cell that can be reached from it without passing a door.
Rect roomAround(const Level& level, Point start);

/// "STEM 1", or the first such name that is free.
std::string freeZoneName(const std::vector<Zone>& zones, std::string_view stem);

/// Whether two orders are for the same chore in the same place, whatever their numbers.
bool isSameOrder(const Node& one, const Node& other);

} // namespace warren
