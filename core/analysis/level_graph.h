// A level as a graph: its rooms and corridors, and the ways between them.
#pragma once

#include "core/analysis/rooms.h"

namespace warren {

/// Where a corridor opens into a room. Two nodes have one for each place where they meet.
struct LevelEdge {
    int room = 0; // These two are nodes.
    int corridor = 0;
    Point cell; // The corridor's, and the first of those that lie side by side.
};

/// A corridor is all that is open and joined outside the rooms, so a door is part of one.
struct LevelGraph {
    std::vector<CellGroup> nodes; // The plan's rooms, and then the corridors.
    std::vector<LevelEdge> edges;
    Grid<std::int32_t> nodeAt; // kNoGroup for a cell that is not open.
};

LevelGraph levelGraphOf(const Level& level, const FloorPlan& plan);

} // namespace warren
