// The figures that describe a level, and the table that names and explains them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace warren {

constexpr int kNoRoute = -1;

/// levelMetrics() says what each one means. A share or a mean of nothing is 0.
struct LevelMetrics {
    int openCells = 0;
    double openFraction = 0;
    int components = 0;
    double largestRegionShare = 0;
    int rooms = 0;
    int doors = 0;
    int loops = 0;
    int deadEnds = 0;
    int chokePoints = 0;
    int exitDistance = kNoRoute;

    double roomShare = 0;
    double largestRoomShare = 0;
    double rectangularity = 0;
    double perfectRoomShare = 0;
    double roomsWithDoorShare = 0;
    double goodDoorShare = 0;
    double corridorShare = 0;
    double meanStraightRun = 0;
    double longRunShare = 0;
    double deadEndsPer100Open = 0;
    int cycleRank = 0;
    int islands = 0;
    double islandsPer1000Open = 0;
    int medianIslandArea = 0;
    int unreachableMarkers = 0;
    int bigLoops = 0;
};

struct LevelMetric {
    std::string_view name; // In JSON, tables and conditions.
    std::string_view label;
    std::variant<int LevelMetrics::*, double LevelMetrics::*> field;
    std::string_view help;

    bool isCount() const { return field.index() == 0; }
    /// Not a number for the distance to an exit that cannot be reached.
    double valueIn(const LevelMetrics& metrics) const;
    /// For people to read.
    std::string textIn(const LevelMetrics& metrics) const;
};

/// Those that designers ask for most come first.
std::span<const LevelMetric> levelMetrics();

/// Throws an InputError that suggests the nearest name.
const LevelMetric& levelMetricNamed(std::string_view name);

} // namespace warren
