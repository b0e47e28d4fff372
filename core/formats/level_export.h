// What the formats that hold more than terrain are written from.
#pragma once

#include "core/analysis/rooms.h"
#include "core/analysis/route.h"
#include "core/language/design.h"
#include "core/world/world.h"

namespace warren {

/// One floor.
struct LevelExport {
    const World& world;
    const Design& design;
    FloorPlan plan;
    Route route;
};

/// Adds what cannot be walked to to `warnings`, as of the file at `path`.
LevelExport levelExportOf(const World& world, const Design& design, const std::string& path,
                          Warnings& warnings);

/// The same warnings alone.
Warnings routeWarningsOf(const World& world, const Design& design, const std::string& path = {});

inline bool isDungeon(const Design& design)
{
    return !design.scenario.floors.empty();
}

} // namespace warren
