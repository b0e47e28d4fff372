// Digs a scenario's level for many seeds and measures each.
#pragma once

#include "core/analysis/level_metrics.h"
#include "core/experiments/batch.h"
#include "core/saving/level_list.h"

namespace warren {

struct LevelSearch {
    DesignPtr design;
    std::vector<std::uint64_t> seeds;
    Tick ticks = 0;
    int threads = kAllCores;
};

struct DugLevel {
    DesignPtr design; // With its seed.
    World world;
    LevelMetrics metrics;
    bool exploded = false; // It stopped early, so it is no candidate.
    Warnings warnings;
};

/// Gives `take` each level in the order of the seeds, until it returns false. Returns false if `progress`
/// cancelled the search; the levels that were finished by then are still taken.
bool searchLevels(const LevelSearch& search, const std::function<bool(const DugLevel&)>& take,
                  const BatchProgress& progress = {});

/// The search's levels, dug again in the form that a list keeps. Short of some if it is cancelled.
LevelList listedLevels(const LevelSearch& search, const BatchProgress& progress = {});

/// The scenario's name and the seed, fit to be a file's name.
std::string levelNameFor(const Design& design, std::uint64_t seed);

/// The lines of a CSV table of levels and their metrics.
std::string levelTableHeader();
std::string levelTableRow(const std::string& name, std::uint64_t seed, Tick tick,
                          const LevelMetrics& metrics);

} // namespace warren
