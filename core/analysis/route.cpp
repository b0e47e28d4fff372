#include "core/analysis/route.h"

#include <fmt/format.h>

namespace warren {
namespace {

constexpr int kUnreached = -1;

struct Flood {
    Grid<std::int32_t> steps;
    Point farthestFloor;
};

Flood floodFrom(const Level& level, Point origin)
{
    Flood flood{Grid<std::int32_t>(level.size(), kUnreached), origin};
    flood.steps[origin] = 0;
    std::vector<Point> front{origin};
    std::vector<Point> next;
    for (int steps = 1; !front.empty(); ++steps, front.swap(next), next.clear()) {
        for (const Point cell : front) {
            if (level[cell] == Terrain::Floor)
                flood.farthestFloor = cell;
            for (const Point side : kSides) {
                if (isOpen(terrainAt(level, cell + side)) && flood.steps[cell + side] == kUnreached) {
                    flood.steps[cell + side] = steps;
                    next.push_back(cell + side);
                }
            }
        }
    }
    return flood;
}

/// From a cell that the flood reached, back to its origin.
std::vector<Point> wayBack(const Flood& flood, Point from)
{
    std::vector<Point> cells{from};
    for (int left = flood.steps[from] - 1; left >= 0; --left) {
        const Point cell = cells.back();
        cells.push_back(cell + *std::ranges::find(kSides, left, [&](Point side) {
                            return flood.steps.valueOr(cell + side, kUnreached);
                        }));
    }
    return cells;
}

std::optional<Point> placedCell(std::span<const Marker> markers, std::string_view name)
{
    const auto marker = std::ranges::find(markers, name, &Marker::name);
    return marker == markers.end() ? std::nullopt : std::optional(marker->cell);
}

std::vector<std::string> markerWarnings(const CellGroups& regions, std::span<const Marker> markers,
                                        std::optional<Point> start)
{
    const int home = start ? regions.indexAt.valueOr(*start, kNoGroup) : kNoGroup;
    std::vector<std::string> warnings;
    for (const auto& [name, cell] : markers) {
        const int region = regions.indexAt.valueOr(cell, kNoGroup);
        if (region != kNoGroup && (region == home || home == kNoGroup))
            continue;
        const char* reason = !regions.indexAt.contains(cell) ? "it is outside the level"
                             : region == kNoGroup            ? "it is in rock"
                                                             : "no way leads there from the start";
        warnings.push_back(
            fmt::format("the marker '{}' at {},{} is unreachable: {}", name, cell.x, cell.y, reason));
    }
    return warnings;
}

} // namespace

Route routeOf(const Level& level, const CellGroups& regions, std::span<const Marker> markers)
{
    Route route{placedCell(markers, kStartMarker), placedCell(markers, kExitMarker)};
    const auto walkable = [&](std::optional<Point> cell) { return cell && isOpen(terrainAt(level, *cell)); };
    if (!regions.list.empty()) {
        const Point anywhere = std::ranges::max_element(regions.list, {}, &CellGroup::area)->first;
        const auto farFrom = [&](std::optional<Point> other) {
            return floodFrom(level, other && walkable(other) ? *other : anywhere).farthestFloor;
        };
        const Point start = route.start ? *route.start : farFrom(route.exit);
        const Flood flood = floodFrom(level, walkable(start) ? start : anywhere);
        const Point exit = route.exit.value_or(flood.farthestFloor);
        route = {start, exit};
        if (walkable(start) && flood.steps.valueOr(exit, kUnreached) != kUnreached)
            route.cells = wayBack(flood, exit);
        std::ranges::reverse(route.cells);
    }
    route.warnings = markerWarnings(regions, markers, route.start);
    return route;
}

} // namespace warren
