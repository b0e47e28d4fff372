#include "core/experiments/curve.h"

#include <algorithm>

namespace warren {

std::vector<Tick> sampleTicks(Range ticks, int count)
{
    if (count < 2)
        return {};
    const std::int64_t length = ticks.max - ticks.min;
    const std::int64_t steps = std::min<std::int64_t>(count - 1, length);
    std::vector<Tick> samples{ticks.min};
    for (std::int64_t step = 1; step <= steps; ++step)
        samples.push_back(static_cast<Tick>(ticks.min + length * step / steps));
    return samples;
}

void addCurve(MeanCurve& mean, std::span<const std::int32_t> curve)
{
    mean.resize(std::max(mean.size(), curve.size()));
    for (std::size_t i = 0; i < curve.size(); ++i) {
        Spread& spread = mean[i];
        spread.sum += curve[i];
        ++spread.runs;
        spread.low = std::min(spread.low, curve[i]);
        spread.high = std::max(spread.high, curve[i]);
    }
}

} // namespace warren
