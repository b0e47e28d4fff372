// What the formats that hold more than terrain are written from.
#pragma once

#include "core/analysis/rooms.h"
#include "core/analysis/route.h"
#include "core/language/design.h"
#include "core/world/world.h"

namespace warren {

struct LevelExport {
    const World& world;
    const Design& design;
    FloorPlan plan;
    Route route;
};

} // namespace warren
