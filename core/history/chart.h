// What the charts and the timeline draw: one branch's populations, census and milestones over time.
#pragma once

#include "core/sim/individuals.h"
#include "core/world/census.h"

#include <cstdint>
#include <string>
#include <vector>

namespace warren {

/// A species' count over the ticks `first` to `last`. Spikes and zeros survive coarsening in min and max.
struct Bucket {
    Tick first = 0;
    Tick last = 0;
    std::int64_t min = 0;
    std::int64_t max = 0;
    std::int64_t sum = 0;

    double mean() const { return static_cast<double>(sum) / (last - first + 1); }
    bool operator==(const Bucket&) const = default;
};

struct CensusSample {
    Tick tick = 0;
    Census census;
    std::vector<Distribution> distributions;

    bool operator==(const CensusSample&) const = default;
};

struct Milestone {
    enum class Kind : std::uint8_t { Extinction, Event, Edit };

    Kind kind = Kind::Extinction;
    Tick tick = 0;
    SpeciesId species = kNoSpecies; // For an extinction.
    std::string label;              // For an event or an edit.

    bool operator==(const Milestone&) const = default;
};

constexpr int kAllFloors = -1;

/// A span of a run, coarse enough to hand to another thread and draw at once.
struct Chart {
    Tick first = 0;
    Tick last = 0;
    std::vector<std::vector<Bucket>> populations; // By species, then by time.
    std::vector<CensusSample> census;             // Running totals, by time.
    std::vector<Milestone> milestones;

    bool operator==(const Chart&) const = default;
};

} // namespace warren
