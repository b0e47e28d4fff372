// What a designer asks of a level, such as "one region, solvable, at least 3 chests on floor 2".
#pragma once

#include "core/analysis/figure.h"

#include <cmath>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

constexpr int kEveryFloor = -1;

struct LevelCondition {
    std::string text; // As it was written.
    LevelFigure figure;
    double min = 0; // Both ends pass.
    double max = 0;
    int floor = 0; // From 1, or 0 for the whole, or kEveryFloor.

    /// One, or one for each floor.
    std::vector<double> valuesIn(const Survey& survey) const;
    bool holdsFor(const Survey& survey) const;
};

using LevelConditions = std::vector<LevelCondition>;

/// Conditions with commas between them, in words or as `rooms=20..30` and `loops>=3`. Throws InputError.
LevelConditions parseConditions(std::string_view text, const Inventory& inventory = {});

/// With one more where there are markers or objects: that all can be reached, unless a condition says
/// otherwise.
LevelConditions withAllReachable(LevelConditions conditions, const Inventory& inventory);

bool meetsAll(const Survey& survey, const LevelConditions& conditions);

/// How each condition fares over many levels, which shows the one that is too strict.
class ConditionTally {
public:
    explicit ConditionTally(const LevelConditions& conditions);

    void add(const Survey& survey);
    /// One for each condition, such as "at least 3 loops: 4 of 100 (from 0 to 5)".
    std::vector<std::string> lines() const;

private:
    struct Entry {
        LevelCondition condition;
        int met = 0;
        double least = NAN;
        double most = NAN;
    };

    std::vector<Entry> entries_;
    int levels_ = 0;
};

} // namespace warren
