// What a designer asks of a level, such as "one region, 20 to 30 rooms, exit at least 150 steps away".
#pragma once

#include "core/analysis/level_metrics.h"

#include <string>
#include <string_view>
#include <vector>

namespace warren {

struct LevelCondition {
    std::string text; // As it was written.
    const LevelMetric* metric = nullptr;
    double min = 0; // Both ends pass.
    double max = 0;

    bool holdsFor(const LevelMetrics& metrics) const;
};

using LevelConditions = std::vector<LevelCondition>;

/// Conditions with commas between them, in words or as `rooms=20..30` and `loops>=3`. Throws InputError.
LevelConditions parseConditions(std::string_view text);

/// With one more where the scenario has markers: that they can all be reached, unless a condition says
/// otherwise.
LevelConditions withMarkersReachable(LevelConditions conditions, bool hasMarkers);

bool meetsAll(const LevelMetrics& metrics, const LevelConditions& conditions);

/// How each condition fares over many levels, which shows the one that is too strict.
class ConditionTally {
public:
    explicit ConditionTally(const LevelConditions& conditions);

    void add(const LevelMetrics& metrics);
    /// One for each condition, such as "at least 3 loops: 4 of 100 (from 0 to 5)".
    std::vector<std::string> lines() const;

private:
    struct Entry {
        LevelCondition condition;
        int met = 0;
        LevelMetrics least;
        LevelMetrics most;
    };

    std::vector<Entry> entries_;
    int levels_ = 0;
};

} // namespace warren
