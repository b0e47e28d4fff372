// A sweep: every seed under every combination of some traits' values.
#pragma once

#include "core/experiments/batch.h"
#include "core/experiments/curve.h"
#include "core/experiments/measure.h"
#include "core/experiments/origin.h"

#include <optional>

namespace warren {

struct Variation {
    std::string species;
    std::string trait;
    std::vector<double> values;

    std::string key() const { return traitKey(species, trait); }
};

/// Runs are numbered from 0. The seed changes fastest, and the first trait most slowly.
struct Sweep {
    Origin origin;
    std::vector<std::uint64_t> seeds;
    std::vector<Variation> varied;
    Tick ticks = 0;  // After the origin's.
    int samples = 0; // Of each run's curves.
    std::vector<Measure> measures;

    std::int64_t combinations() const;
    std::int64_t runs() const { return combinations() * std::ssize(seeds); }
    std::int64_t combinationOf(std::int64_t run) const { return run / std::ssize(seeds); }
    std::uint64_t seedOf(std::int64_t run) const { return seeds[run % seeds.size()]; }
    /// How far apart two combinations are that differ by one step of this trait alone.
    std::int64_t strideOf(std::size_t variation) const;
    /// An index into the variation's values.
    std::size_t choiceOf(std::int64_t combination, std::size_t variation) const;
    std::vector<TraitValue> traitsOf(std::int64_t combination) const;
    RunSettings settingsOf(std::int64_t run) const { return {seedOf(run), traitsOf(combinationOf(run))}; }
    Range span() const { return {origin.tick(), origin.tick() + ticks}; }
};

constexpr std::size_t kHashDigits = 16;

struct RunResult {
    std::int64_t run = 0;
    Tick tick = 0; // Its last, which is early if it exploded.
    bool exploded = false;
    std::string hash;
    std::vector<std::int32_t> counts; // These are by species.
    SpeciesSet alive;                 // A plant that counts only its ripe cells can be alive with none.
    std::vector<Curve> curves;
    std::vector<double> measured; // By measure.
};

/// Throws InputError for an unknown or repeated trait, a value past its limits, or too many runs.
void checkSweep(const Sweep& sweep);
/// Then, and more slowly, for a value that the rules which use it refuse.
void checkDesigns(const Sweep& sweep);

/// Sixteen hexadecimal digits that cover all that decides the results, and no comment, path or machine.
std::string fingerprintOf(const Sweep& sweep);

/// Nothing if it was cancelled.
std::optional<RunResult> runOf(const Sweep& sweep, std::int64_t run, RunLink& link);

} // namespace warren
