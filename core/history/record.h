// What one branch remembers for its charts. It coarsens as it grows, and keeps spikes and zeros.
#pragma once

#include "core/history/chart.h"
#include "core/sim/simulation.h"

#include <vector>

namespace warren {

/// A Bucket without its ticks, which follow from its place.
struct Tally {
    std::int32_t min = 0;
    std::int32_t max = 0;
    std::int64_t sum = 0;
};

struct CensusEntry {
    CensusKey key;
    std::int64_t total = 0;
};

/// A CensusSample's figures in a quarter of the space, without the counts of rules.
struct StoredFigures {
    std::vector<CensusEntry> entries;
    std::vector<Distribution> distributions;
};

/// Its own figures are those of all floors.
struct StoredCensus : StoredFigures {
    Tick tick = 0;
    std::vector<StoredFigures> floors; // None for a single one.
};

/// Tallies and samples lie on multiples of a power of two, so a chart does not depend on when they coarsened.
struct Record {
    Tick first = 0;
    Tick last = 0;
    Tick tallyTicks = 1;
    int floors = 0; // Those that have counts of their own, which a single one does not.
    /// By seriesOf(), then by time, for the ticks before `last`. An edit may still change the counts of
    /// `last`.
    std::vector<std::vector<Tally>> tallies;
    std::vector<std::int32_t> lastCounts;

    Tick censusTicks = 8;
    std::vector<StoredCensus> census;
    StoredCensus lastCensus;           // Up to date only while the playhead is elsewhere.
    std::vector<Milestone> milestones; // Extinctions and events, by time.

    std::size_t species() const { return lastCounts.size() / (floors + 1); }
    std::size_t seriesOf(std::size_t species, int floor = kAllFloors) const
    {
        return species * (floors + 1) + (floor < floors ? floor + 1 : 0);
    }
    /// How many tallies each species has.
    std::size_t tallyCount() const;
    std::int64_t bytes() const;
};

/// A record that starts at the simulation's tick.
Record startRecord(Simulation& simulation);

/// Notes the tick after the record's last, or what an edit has changed in the last.
/// `wasLiving` is the simulation's living() from before.
void extend(Record& record, Simulation& simulation, std::span<const std::int64_t> wasLiving);

/// Forgets the ticks after the simulation's. A tally that reaches past it keeps its extremes and its mean.
void cutBack(Record& record, Simulation& simulation);

/// Coarsens it to fit, though never to less than a chart can show something of.
void fit(Record& record, std::int64_t bytes);

StoredCensus storedCensus(Simulation& simulation);

/// One species' part of such a chart.
std::vector<Bucket> populationFrom(const Record& record, SpeciesId species, Range ticks, int buckets,
                                   int floor);

Chart chartFrom(const Record& record, Tick first, Tick last, int buckets, int floor = kAllFloors);

} // namespace warren
