// The rooms of a level and the doors beside them.
#pragma once

#include "core/analysis/cell_groups.h"
#include "core/world/level.h"

#include <vector>

namespace warren {

/// Floor that is at least two cells wide throughout, and three by three somewhere.
struct Room : CellGroup {
    Point centre;           // Its cell that is nearest to the middle of its box.
    std::vector<int> doors; // Indices into the plan's doors.
};

struct Door {
    Point cell;
    bool inWall = false;    // Rock on two opposite sides, and open on the other two.
    std::vector<int> rooms; // Those beside it.
};

/// Both lists are in reading order.
struct FloorPlan {
    std::vector<Room> rooms;
    std::vector<Door> doors;
    Grid<std::int32_t> roomAt; // An index into the rooms, or kNoGroup.
};

FloorPlan floorPlanOf(const Level& level);

} // namespace warren
