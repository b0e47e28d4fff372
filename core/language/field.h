// An amount on each cell, which spreads, fades and grows.
#pragma once

#include "core/language/clause.h"

namespace warren {

constexpr std::size_t kMaxFields = 16;

/// Amounts are kept in thousandths, each of which is this many billionths.
constexpr Number kFieldUnit = kOne / 1000;

struct Field {
    /// What may change as the run goes, by the scenario's memory or the tick.
    enum Rate { Spreads, Fades, Grows };

    std::string name;
    std::uint32_t color = 0x56b4e9;
    std::int32_t start = 0;
    std::int32_t max = 0;
    Tick every = 1;
    Grounds through = kOpenGround;
    std::array<Varying, 3> rates; // By Rate, and never null.
};

} // namespace warren
