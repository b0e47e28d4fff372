// The figures of a record that an explanation rests on, for one floor or for all.
#pragma once

#include "core/history/record.h"

namespace warren {

/// A population going down. Both counts were really reached, however coarse the record is.
struct Fall {
    SpeciesId species = 0;
    Range ticks;
    std::int64_t from = 0;
    std::int64_t to = 0;
};

/// What happened between two samples of the census.
struct Period {
    Range ticks;
    Census census;
};

struct Evidence {
    const Record& record;
    int floor = kAllFloors;

    /// Never empty. The first and the last may reach past the ticks.
    std::vector<Bucket> counts(SpeciesId species, Range ticks) const;
    /// The last bucket with the highest count, and the first with the lowest.
    Bucket highest(SpeciesId species, Range ticks) const;
    Bucket lowest(SpeciesId species, Range ticks) const;
    double mean(SpeciesId species, Range ticks) const;

    /// Widened to the nearest samples. It covers the ticks after the first, and the edits in the last.
    Period during(Range ticks) const;
    /// The first sample by which this share of the period's total had been counted.
    Tick whenReached(CensusKey key, const Period& period, double share) const;
    /// The last sample since which a species has had so many meals by this tick, or the first of all.
    Tick startOfLastMeals(SpeciesId eater, std::int64_t meals, Tick tick) const;

    /// When a species appeared, for the time that it was there before this tick.
    Tick arrival(SpeciesId species, Tick tick) const;
    /// From the last time that the species was holding its own, to this extinction.
    Fall finalFall(SpeciesId species, Tick extinction) const;
    /// Of the floor that has most of a figure in these ticks. Without one, the same.
    Evidence whereMost(CensusKey key, Range ticks) const;
};

} // namespace warren
