#include "core/analysis/level_metrics.h"

#include "core/io/input_error.h"

#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <vector>

namespace warren {
namespace {

constexpr LevelMetric kLevelMetrics[] = {
    {"components", "Regions", &LevelMetrics::components, "Separate areas of open cells"},
    {"rooms", "Rooms", &LevelMetrics::rooms,
     "Areas of floor that are two cells wide throughout and 3x3 somewhere"},
    {"doors", "Doors", &LevelMetrics::doors, "Door cells"},
    {"loops", "Loops", &LevelMetrics::loops, "Ways round a piece of rock or a gap"},
    {"dead_ends", "Dead ends", &LevelMetrics::deadEnds, "Open cells with one open neighbour"},
    {"choke_points", "Choke points", &LevelMetrics::chokePoints,
     "Passages in which one blocked cell cuts off nine cells or more"},
    {"exit_distance", "Steps to the exit", &LevelMetrics::exitDistance,
     "The shortest walk from the start to the exit"},
    {"open_cells", "Open cells", &LevelMetrics::openCells, "Floor and doors"},
    {"open_fraction", "Open share", &LevelMetrics::openFraction, "Open cells, as a share of all cells"},
    {"largest_region_share", "Largest region", &LevelMetrics::largestRegionShare,
     "Cells of the largest region, as a share of open cells"},
    {"room_share", "Room share", &LevelMetrics::roomShare, "Cells in rooms, as a share of open cells"},
    {"largest_room_share", "Largest room", &LevelMetrics::largestRoomShare,
     "Cells of the largest room, as a share of open cells"},
    {"rectangularity", "Rectangularity", &LevelMetrics::rectangularity,
     "How much of their bounding boxes the rooms fill"},
    {"perfect_room_share", "Rectangular rooms", &LevelMetrics::perfectRoomShare,
     "The share of rooms that are exact rectangles"},
    {"rooms_with_door_share", "Rooms with a door", &LevelMetrics::roomsWithDoorShare,
     "The share of rooms that have a door beside them"},
    {"good_door_share", "Doors set in walls", &LevelMetrics::goodDoorShare,
     "The share of doors with rock on two opposite sides and open cells on the others"},
    {"corridor_share", "Corridor share", &LevelMetrics::corridorShare,
     "Open cells that are in no open 2x2 block, as a share of open cells"},
    {"mean_straight_run", "Mean straight run", &LevelMetrics::meanStraightRun,
     "The mean length of the straight pieces of corridor, of two cells or more"},
    {"long_run_share", "Long straight runs", &LevelMetrics::longRunShare,
     "The share of that length that is in pieces of six cells or more"},
    {"dead_ends_per_100_open", "Dead ends per 100", &LevelMetrics::deadEndsPer100Open,
     "Dead ends for every 100 open cells"},
    {"cycle_rank", "Cycle rank", &LevelMetrics::cycleRank,
     "Independent cycles among the open cells; 0 for a perfect maze"},
    {"islands", "Islands", &LevelMetrics::islands, "Pieces of rock that do not reach the edge"},
    {"islands_per_1000_open", "Islands per 1,000", &LevelMetrics::islandsPer1000Open,
     "Islands for every 1,000 open cells"},
    {"median_island_area", "Median island", &LevelMetrics::medianIslandArea,
     "The cells of the middle island by size"},
    {"unreachable_markers", "Unreachable markers", &LevelMetrics::unreachableMarkers,
     "Markers that are in rock, or that no way leads to from the start"},
    {"big_loops", "Big loops", &LevelMetrics::bigLoops,
     "Loops round more than a pillar: rock or a gap whose width and height add up to 8 or more"},
};

} // namespace

double LevelMetric::valueIn(const LevelMetrics& metrics) const
{
    const double value = std::visit([&](auto member) -> double { return metrics.*member; }, field);
    return value == kNoRoute ? std::numeric_limits<double>::quiet_NaN() : value;
}

std::string LevelMetric::textIn(const LevelMetrics& metrics) const
{
    const double value = valueIn(metrics);
    return std::isnan(value) ? "none" : fmt::format("{:.{}f}", value, isCount() ? 0 : 2);
}

std::span<const LevelMetric> levelMetrics()
{
    return kLevelMetrics;
}

const LevelMetric& levelMetricNamed(std::string_view name)
{
    std::vector<std::string> names;
    for (const LevelMetric& metric : kLevelMetrics) {
        if (metric.name == name)
            return metric;
        names.emplace_back(metric.name);
    }
    throw InputError(unknownName("metric", name, names));
}

} // namespace warren
