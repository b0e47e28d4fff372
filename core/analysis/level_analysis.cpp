#include "core/analysis/level_analysis.h"

#include <numeric>

namespace warren {
namespace {

constexpr int kShortestRun = 2;
constexpr int kLongRun = 6;
constexpr int kBigIsland = 8; // Its width and height together. The way round is then 20 steps or more.

double shareOf(double part, double whole)
{
    return whole > 0 ? part / whole : 0;
}

int countOf(const CellSet& cells)
{
    return std::reduce(cells.cells().begin(), cells.cells().end(), 0);
}

CellGroups islandsOf(const CellSet& cells)
{
    const Size size = cells.size();
    CellGroups rock = groupsOf(cells, Touch::SidesAndCorners);
    std::vector<bool> inland;
    inland.reserve(rock.list.size());
    for (const CellGroup& group : rock.list) {
        const Rect box = group.box;
        inland.push_back(box.x > 0 && box.y > 0 && box.x + box.width < size.width &&
                         box.y + box.height < size.height);
    }
    keepGroups(rock, inland);
    return rock;
}

void measureConnections(LevelAnalysis& analysis, const CellSet& open)
{
    int sides = 0;
    forEachCell(wholeOf(open.size()), [&](Point cell) {
        const int neighbours = open[cell] ? sidesIn(open, cell) : 0;
        sides += neighbours;
        if (neighbours == 1)
            analysis.deadEnds.push_back(cell);
    });
    LevelMetrics& metrics = analysis.metrics;
    metrics.openCells = countOf(open);
    metrics.openFraction = shareOf(metrics.openCells, open.size().area());
    metrics.components = static_cast<int>(analysis.regions.list.size());
    for (const CellGroup& region : analysis.regions.list)
        metrics.largestRegionShare =
            std::max(metrics.largestRegionShare, shareOf(region.area, metrics.openCells));
    metrics.cycleRank = sides / 2 - metrics.openCells + metrics.components;
    metrics.deadEnds = static_cast<int>(analysis.deadEnds.size());
    metrics.deadEndsPer100Open = shareOf(100.0 * metrics.deadEnds, metrics.openCells);
    metrics.chokePoints = static_cast<int>(analysis.chokes.points.size());
    metrics.unreachableMarkers = static_cast<int>(analysis.route.warnings.size());
    if (!analysis.route.cells.empty())
        metrics.exitDistance = static_cast<int>(analysis.route.cells.size()) - 1;
}

void measureIslands(LevelMetrics& metrics, const CellGroups& islands)
{
    metrics.islands = static_cast<int>(islands.list.size());
    metrics.islandsPer1000Open = shareOf(1000.0 * metrics.islands, metrics.openCells);
    if (islands.list.empty())
        return;
    std::vector<int> areas(islands.list.size());
    std::ranges::transform(islands.list, areas.begin(), &CellGroup::area);
    const auto median = areas.begin() + metrics.islands / 2;
    std::ranges::nth_element(areas, median);
    metrics.medianIslandArea = *median;
}

void measureRooms(LevelMetrics& metrics, const FloorPlan& plan)
{
    double cells = 0;
    double boxes = 0;
    int largest = 0;
    int perfect = 0;
    int withDoor = 0;
    for (const Room& room : plan.rooms) {
        const int box = room.box.width * room.box.height;
        cells += room.area;
        boxes += box;
        largest = std::max(largest, room.area);
        perfect += room.area == box;
        withDoor += !room.doors.empty();
    }
    metrics.rooms = static_cast<int>(plan.rooms.size());
    metrics.roomShare = shareOf(cells, metrics.openCells);
    metrics.largestRoomShare = shareOf(largest, metrics.openCells);
    metrics.rectangularity = shareOf(cells, boxes);
    metrics.perfectRoomShare = shareOf(perfect, metrics.rooms);
    metrics.roomsWithDoorShare = shareOf(withDoor, metrics.rooms);
    metrics.doors = static_cast<int>(plan.doors.size());
    metrics.goodDoorShare = shareOf(std::ranges::count_if(plan.doors, &Door::inWall), metrics.doors);
}

void measureCorridors(LevelMetrics& metrics, const CellSet& open)
{
    const CellSet corridors = corridorsIn(open);
    double runs = 0;
    double length = 0;
    double longLength = 0;
    forEachCell(wholeOf(open.size()), [&](Point first) {
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
            if (!corridors[first] || corridors.valueOr(first - step, 0))
                continue;
            int run = 0;
            for (Point cell = first; corridors.valueOr(cell, 0); cell = cell + step)
                ++run;
            runs += run >= kShortestRun;
            length += run >= kShortestRun ? run : 0;
            longLength += run >= kLongRun ? run : 0;
        }
    });
    metrics.corridorShare = shareOf(countOf(corridors), metrics.openCells);
    metrics.meanStraightRun = shareOf(length, runs);
    metrics.longRunShare = shareOf(longLength, length);
}

} // namespace

CellGroups regionsOf(const Level& level)
{
    return groupsOf(openCellsOf(level));
}

LevelAnalysis analyzeLevel(const Level& level, std::span<const Marker> markers)
{
    LevelAnalysis analysis{regionsOf(level),
                           islandsOf(cellsWhere(level, [](Terrain cell) { return !isOpen(cell); })),
                           floorPlanOf(level)};
    const CellSet open = openCellsOf(level);
    analysis.chokes = chokesOf(open, analysis.regions);
    analysis.route = routeOf(level, analysis.regions, markers);
    measureConnections(analysis, open);
    analysis.metrics.loops = static_cast<int>(analysis.islands.list.size());
    for (const CellGroup& island : analysis.islands.list)
        analysis.metrics.bigLoops += int{island.box.width + island.box.height >= kBigIsland};
    if (std::ranges::count(level.cells(), Terrain::Gap) > 0)
        measureIslands(analysis.metrics, islandsOf(cellsWhere(level, isWall)));
    else
        measureIslands(analysis.metrics, analysis.islands);
    measureRooms(analysis.metrics, analysis.plan);
    measureCorridors(analysis.metrics, open);
    return analysis;
}

} // namespace warren
