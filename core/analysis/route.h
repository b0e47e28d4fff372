// A level's start and exit, and the shortest way between them.
#pragma once

#include "core/analysis/cell_groups.h"
#include "core/language/scenario.h"

#include "core/world/object.h"
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

struct Route {
    std::optional<Point> start; // Neither is there on a level without floor, unless it was placed.
    std::optional<Point> exit;
    std::vector<Point> cells;          // From start to exit, both included. Empty if there is no way.
    std::vector<std::string> warnings; // One for each marker that cannot be walked to.
};

/// A marker named `start` or `exit` places that end. An end that is not placed is the floor cell farthest
/// from the other; with neither placed they lie in the largest region. Of several, the nearest two count.
Route routeOf(const Level& level, const CellGroups& regions, std::span<const Marker> markers);

} // namespace warren
