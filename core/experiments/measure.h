// One more figure of a run, which a sweep gives as a column.
#pragma once

#include "core/analysis/figure.h"
#include "core/experiments/origin.h"

namespace warren {

struct Measure {
    enum class Kind { Mean, Min, Max, ExtinctAt, Trait, Level };
    static constexpr std::array kKindNames{"mean", "min", "max", "extinct_at", "trait", "level"};

    std::string text; // KIND:SUBJECT
    Kind kind = Kind::Mean;
    std::string subject;
    SpeciesId species = kNoSpecies; // For the first four kinds.
    LevelFigure figure;             // These two are for the last.
    int floor = 0;                  // As LevelFigure::valueIn() takes it.
};

/// Throws InputError.
Measure measureIn(const std::string& text, const Design& design, int floor = 0);

/// All that a measure of this kind can be about.
std::vector<std::string> subjectsOf(Measure::Kind kind, const Design& design);

/// Takes the measures of one run.
class Measuring {
public:
    /// `ticks` are the run's first and last.
    Measuring(std::span<const Measure> measures, const Origin& origin, Range ticks);

    /// At its first tick, and after each.
    void note(const Simulation& simulation);
    /// Not a number where there is none, as for the extinction of a species that lives.
    std::vector<double> values(Simulation& simulation) const;

private:
    struct Counts {
        std::int64_t ticks = 0; // These four are of the second half.
        std::int64_t sum = 0;
        std::int64_t min = INT64_MAX;
        std::int64_t max = 0;
        std::optional<Tick> lastAlive;
    };

    std::span<const Measure> measures_;
    Tick middle_;
    std::vector<Counts> counts_; // By measure.
};

} // namespace warren
