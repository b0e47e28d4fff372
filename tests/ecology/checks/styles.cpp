#include "tests/ecology/checks/styles.h"

#include "core/analysis/level_analysis.h"
#include "core/engine/layers.h"

#include <algorithm>
#include <limits>
#include <map>

namespace warren::ecology {
namespace {

struct Bounds {
    std::string_view metric;
    double min = 0;
    double max = std::numeric_limits<double>::infinity();
};

const std::map<std::string, std::vector<Bounds>>& styles()
{
    static const std::map<std::string, std::vector<Bounds>> all{
        {"dwarves",
         {{"open_fraction", 0.15, 0.4},
          {"loops", 3},
          {"room_share", 0.5, 0.85},
          {"largest_room_share", 0, 0.2},
          {"rectangularity", 0.9},
          {"perfect_room_share", 0.75},
          {"good_door_share", 0.95},
          {"rooms_with_door_share", 0.9},
          {"corridor_share", 0.15, 0.45},
          {"mean_straight_run", 6}}},
        {"ants",
         {{"open_fraction", 0.3, 0.6},
          {"islands_per_1000_open", 20},
          {"median_island_area", 8},
          {"room_share", 0, 0.1}}},
        {"maze", {{"cycle_rank", 0, 0}, {"open_fraction", 0.35, 0.55}, {"dead_ends_per_100_open", 5}}},
        {"caves",
         {{"open_fraction", 0.3, 0.5},
          {"rooms", 4},
          {"room_share", 0.75},
          {"rectangularity", 0.45, 0.8},
          {"corridor_share", 0.02, 0.2},
          {"dead_ends_per_100_open", 0, 0.5},
          {"doors", 0, 0},
          {"water", 0, 0}}},
        {"catacombs",
         {{"open_fraction", 0.2, 0.35},
          {"rooms", 5},
          {"room_share", 0.1, 0.35},
          {"rooms_with_door_share", 0.9},
          {"corridor_share", 0.6},
          {"dead_ends_per_100_open", 20}}},
        {"river-caves",
         {{"open_fraction", 0.22, 0.5},
          {"rooms", 4},
          {"rectangularity", 0.45, 0.8},
          {"doors", 0, 0},
          {"water", 0.03, 0.22},
          {"bridges", 2}}},
        {"mines",
         {{"open_fraction", 0.2, 0.4},
          {"largest_room_share", 0.6},
          {"rectangularity", 0, 0.45},
          {"corridor_share", 0.08, 0.3},
          {"dead_ends_per_100_open", 2, 8},
          {"islands_per_1000_open", 8},
          {"ore", 0.015, 0.05}}},
    };
    return all;
}

/// The share of the cells that are water and ore, and how many bridges there are.
std::map<std::string_view, double> terrainFigures(const World& world, const Design& design)
{
    const auto is = [&](std::string_view name, Point cell) {
        return world.size().contains(cell) && design.nameOf(surfaceAt(world, cell)) == name;
    };
    const double share = 1.0 / static_cast<double>(world.size().area());
    double water = 0;
    double ore = 0;
    CellSet bridges(world.size());
    forEachCell(wholeOf(world.size()), [&](Point cell) {
        water += is("water", cell) ? share : 0;
        ore += is("ore", cell) ? share : 0;
        bridges[cell] = isOpen(world.terrain[cell]) && std::ranges::any_of(kSides, [&](Point side) {
                            return is("water", cell + side) && is("water", cell - side);
                        });
    });
    // Fewer cells than the narrowest river is wide are a spit of land.
    const auto crossings =
        std::ranges::count_if(groupsOf(bridges).list, [](const CellGroup& one) { return one.area >= 3; });
    return {{"water", water}, {"ore", ore}, {"bridges", static_cast<double>(crossings)}};
}

} // namespace

std::vector<std::string> stylesOf(const World& world, const Design& design)
{
    const LevelMetrics metrics = analyzeLevel(world.terrain).metrics;
    std::map<std::string_view, double> figures = terrainFigures(world, design);
    const auto holds = [&](const Bounds& bounds) {
        const double value = figures.contains(bounds.metric)
                                 ? figures[bounds.metric]
                                 : levelMetricNamed(bounds.metric).valueIn(metrics);
        return value >= bounds.min && value <= bounds.max;
    };
    std::vector<std::string> names;
    for (const auto& [name, ranges] : styles())
        if (metrics.components == 1 && std::ranges::all_of(ranges, holds))
            names.push_back(name);
    return names;
}

} // namespace warren::ecology
