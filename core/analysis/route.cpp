#include "core/analysis/route.h"

#include "core/analysis/ways.h"
#include <fmt/format.h>
#include <ranges>
#include <set>

namespace warren {
namespace {

/// Of the cells that a flood has reached.
Point farthestFloor(const Level& level, const Ways& ways, const Ways::Flood& flood)
{
    for (const Ways::Vertex vertex : flood.reached | std::views::reverse)
        if (const Point cell = ways.locationOf(vertex).cell; level[cell] == Terrain::Floor)
            return cell;
    return ways.locationOf(flood.reached.front()).cell;
}

/// From a cell that a flood has reached, back to its origin.
template <class StepsTo>
std::vector<Point> wayBack(Point from, StepsTo stepsTo)
{
    std::vector<Point> cells{from};
    for (int left = stepsTo(from) - 1; left >= 0; --left) {
        const Point cell = cells.back();
        cells.push_back(cell +
                        *std::ranges::find(kSides, left, [&](Point side) { return stepsTo(cell + side); }));
    }
    return cells;
}

std::vector<Point> placedCells(std::span<const Marker> markers, std::string_view name)
{
    std::vector<Point> cells;
    for (const Marker& marker : markers)
        if (marker.name == name)
            cells.push_back(marker.cell);
    return cells;
}

std::vector<std::string> markerWarnings(const Level& level, const CellGroups& regions,
                                        std::span<const Marker> markers, const std::vector<Point>& starts)
{
    std::set<int> homes;
    for (const Point start : starts)
        homes.insert(regions.indexAt.valueOr(start, kNoGroup));
    homes.erase(kNoGroup);
    std::vector<std::string> warnings;
    for (const auto& [name, cell] : markers) {
        const int region = regions.indexAt.valueOr(cell, kNoGroup);
        if (region != kNoGroup && (homes.contains(region) || homes.empty()))
            continue;
        const char* reason = !regions.indexAt.contains(cell) ? "it is outside the level"
                             : level[cell] == Terrain::Gap   ? "it is in a gap"
                             : region == kNoGroup            ? "it is in rock"
                                                             : "no way leads there from the start";
        warnings.push_back(fmt::format("'{}' at {},{} is unreachable: {}", name, cell.x, cell.y, reason));
    }
    return warnings;
}

} // namespace

Route routeOf(const Level& level, const CellGroups& regions, std::span<const Marker> markers)
{
    std::vector<Point> starts = placedCells(markers, kStartType);
    std::vector<Point> exits = placedCells(markers, kExitType);
    Route route;
    if (!regions.list.empty()) {
        const auto isWalkable = [&](Point cell) { return isOpen(terrainAt(level, cell)); };
        const Ways ways(level);
        const auto floodFrom = [&](const std::vector<Point>& cells) {
            std::vector<Ways::Vertex> origins;
            for (const Point cell : cells)
                if (isWalkable(cell))
                    origins.push_back(ways.vertexOf(0, cell));
            if (origins.empty())
                origins = {ways.vertexOf(0, regions.list[regions.largest()].first)};
            return ways.floodFrom(origins);
        };
        if (starts.empty())
            starts = {farthestFloor(level, ways, floodFrom(exits))};
        const Ways::Flood flood = floodFrom(starts);
        if (exits.empty())
            exits = {farthestFloor(level, ways, flood)};
        const auto stepsTo = [&](Point cell) {
            return level.contains(cell) ? flood.steps[ways.vertexOf(0, cell)] : kUnreached;
        };
        const Point exit =
            std::ranges::min(exits, {}, [&](Point cell) { return static_cast<unsigned>(stepsTo(cell)); });
        if (std::ranges::any_of(starts, isWalkable) && stepsTo(exit) != kUnreached)
            route.cells = wayBack(exit, stepsTo);
        std::ranges::reverse(route.cells);
    }
    if (!starts.empty())
        route.start = route.cells.empty() ? starts.front() : route.cells.front();
    if (!exits.empty())
        route.exit = route.cells.empty() ? exits.front() : route.cells.back();
    route.warnings = markerWarnings(level, regions, markers, starts);
    return route;
}

} // namespace warren
