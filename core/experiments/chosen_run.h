// One run of an experiment, done again with its history so that it can be watched.
#pragma once

#include "core/experiments/invasion.h"
#include "core/experiments/sweep.h"
#include "core/history/history.h"

namespace warren {

struct ChosenRun {
    Origin origin;
    RunSettings settings;
    Tick until = 0;
    std::optional<Release> release;
    Tick releaseAt = 0;

    /// Its scenario and settings, in words.
    std::string name() const;
};

ChosenRun chosenRun(const Sweep& sweep, std::int64_t run);
ChosenRun chosenRun(const Invasion& invasion, std::uint64_t seed);

/// Ends in the world whose hash the experiment reported, unless `progress` stops it earlier.
History historyOf(const ChosenRun& run, HistoryOptions options,
                  const std::function<bool(double)>& progress = {});

} // namespace warren
