#include "core/analysis/route.h"

#include "core/analysis/ways.h"
#include <fmt/format.h>
#include <set>

namespace warren {
namespace {

struct Flood {
    Grid<std::int32_t> steps;
    Point farthestFloor;
};

Flood floodFrom(const Level& level, std::vector<Point> front)
{
    Flood flood{Grid<std::int32_t>(level.size(), kUnreached), front.front()};
    for (const Point origin : front)
        flood.steps[origin] = 0;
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
        warnings.push_back(
            fmt::format("the marker '{}' at {},{} is unreachable: {}", name, cell.x, cell.y, reason));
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
        const auto floodFromAny = [&](std::vector<Point> cells) {
            std::erase_if(cells, std::not_fn(isWalkable));
            if (cells.empty())
                cells = {regions.list[regions.largest()].first};
            return floodFrom(level, std::move(cells));
        };
        if (starts.empty())
            starts = {floodFromAny(exits).farthestFloor};
        const Flood flood = floodFromAny(starts);
        if (exits.empty())
            exits = {flood.farthestFloor};
        const auto stepsTo = [&](Point cell) {
            return static_cast<unsigned>(flood.steps.valueOr(cell, kUnreached));
        };
        const Point exit = std::ranges::min(exits, {}, stepsTo);
        if (std::ranges::any_of(starts, isWalkable) && flood.steps.valueOr(exit, kUnreached) != kUnreached)
            route.cells = wayBack(flood, exit);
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
