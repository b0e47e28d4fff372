// Everything that Warren can say about a level's layout. Time and memory grow in step with its cells.
#pragma once

#include "core/analysis/choke_points.h"
#include "core/analysis/level_metrics.h"
#include "core/analysis/rooms.h"
#include "core/analysis/route.h"

namespace warren {

/// Floor and doors are open. Open cells connect at their sides, rock at its corners too, and outside is rock.
struct LevelAnalysis {
    CellGroups regions;
    CellGroups islands; // Rock that does not reach the edge. The way round each is a loop.
    FloorPlan plan;
    std::vector<Point> deadEnds;
    Chokes chokes;
    Route route;
    LevelMetrics metrics;
};

LevelAnalysis analyzeLevel(const Level& level, std::span<const Marker> markers = {});

/// The groups of open cells.
CellGroups regionsOf(const Level& level);

} // namespace warren
