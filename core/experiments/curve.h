// A population sampled at even steps, and its mean and extremes over many runs.
#pragma once

#include "core/world/units.h"

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace warren {

/// A count for each sample. It stops short if its run exploded.
using Curve = std::vector<std::int32_t>;

/// At most `count` different ticks, from the first of the span to its last. None if `count` is under 2.
std::vector<Tick> sampleTicks(Range ticks, int count);

/// In whole numbers, so the order in which runs finish makes no difference.
struct Spread {
    std::int64_t sum = 0;
    std::int32_t runs = 0;
    std::int32_t low = std::numeric_limits<std::int32_t>::max();
    std::int32_t high = 0;

    double mean() const { return static_cast<double>(sum) / runs; }
};

using MeanCurve = std::vector<Spread>;

void addCurve(MeanCurve& mean, std::span<const std::int32_t> curve);

} // namespace warren
