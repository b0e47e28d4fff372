// A made-up run of grass, rabbits and hounds, whose figures the tests of charts know.
#pragma once

#include "core/history/chart.h"
#include "core/language/design.h"

namespace warren::test {

constexpr SpeciesId kGrass = 0;
constexpr SpeciesId kRabbit = 1;
constexpr SpeciesId kHound = 2;

DesignPtr sampleDesign(const std::string& grass = "grass", const std::string& rabbit = "rabbit");

/// A million ticks in 500 buckets. There are 1,000 grass, 100 rabbits and 10 hounds, but rabbits spike to
/// 50,000 near tick 301,000 and fall to 0 near 701,000. In each 1,000 ticks, 30 rabbits are born, 5 starve,
/// they graze 400 times and for a quarter of their time, and from tick 500,000 hounds eat 20.
Chart sampleChart();

} // namespace warren::test
