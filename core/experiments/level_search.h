// Digs a scenario's level or dungeon for many seeds and measures each.
#pragma once

#include "core/analysis/survey.h"
#include "core/experiments/batch.h"
#include "core/saving/level_list.h"

namespace warren {

/// All that sets one of a design's levels apart from the others.
struct LevelSeed {
    LevelSeed(std::uint64_t number = 0) : seed(number) {}

    std::uint64_t seed;
    /// By floor, from 1: how far on from the scenario's `floor_seeds` it has been rolled.
    std::map<int, int> rolls;
};

struct LevelSearch {
    DesignPtr design;
    std::vector<LevelSeed> seeds;
    Tick ticks = 0; // See Finish.
    int threads = kAllCores;
};

/// When a level is ready: after its ticks, and if the design has floors, kinds of terrain or changes that
/// furnish it, also after its events.
class Finish {
public:
    Finish(const Design& design, Tick ticks);

    /// It gives up on an event that waits for a stall that does not come.
    bool isReached(const Simulation& simulation) const;
    bool isWaiting(const Simulation& simulation) const;
    /// For a progress bar.
    double fractionAt(Tick tick) const;

private:
    Tick ticks_;
    Tick limit_;
    bool waits_ = false;
};

struct DugLevel {
    DesignPtr design; // With its seeds.
    LevelSeed seed;
    Dungeon floors;
    Survey survey;
    std::string flaw; // Why it is no candidate, if it is none.
    Warnings warnings;

    Tick tick() const { return floors.front().tick; }
};

/// With its rolls written into the scenario.
DesignPtr designOfLevel(const DesignPtr& design, const LevelSeed& seed);

/// Gives `take` each level in the order of the seeds, until it returns false. Returns false if `progress`
/// cancelled the search; the levels that were finished by then are still taken.
bool searchLevels(const LevelSearch& search, const std::function<bool(const DugLevel&)>& take,
                  const BatchProgress& progress = {});

/// The search's levels, dug again in the form that a list keeps. Short of some if it is cancelled.
LevelList listedLevels(const LevelSearch& search, const BatchProgress& progress = {});

/// The scenario's name and the seed, fit to be a file's name.
std::string levelNameFor(const Design& design, const LevelSeed& seed);

} // namespace warren
