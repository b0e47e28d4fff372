#include "core/experiments/measure.h"

#include "core/sim/individuals.h"

#include <fmt/format.h>
#include <numeric>

namespace warren {
namespace {

double meanOfTrait(Simulation& simulation, const std::string& key)
{
    const Design& design = *simulation.design();
    const std::vector<OwnNumber> numbers = ownNumbersOf(design);
    const Statistics statistics =
        statisticsOf(simulation.floors(), design, numberWithKey(numbers, key, "trait"));
    return statistics.count > 0 ? statistics.mean : NAN;
}

} // namespace

Measure measureIn(const std::string& text, const Design& design, int floor)
{
    const std::size_t colon = text.find(':');
    const auto* kind = std::ranges::find(Measure::kKindNames, text.substr(0, colon));
    if (colon == std::string::npos || kind == Measure::kKindNames.end())
        throw InputError(fmt::format("'{}' is no measure; write mean:SPECIES, min:SPECIES, max:SPECIES, "
                                     "extinct_at:SPECIES, trait:SPECIES.TRAIT or level:METRIC",
                                     text));
    Measure measure{text, static_cast<Measure::Kind>(kind - Measure::kKindNames.begin()),
                    text.substr(colon + 1)};
    if (measure.kind == Measure::Kind::Level) {
        measure.figure = figureNamed(measure.subject, Inventory(design));
        if (measure.figure.metric)
            levelMetricNamed(measure.subject); // It heads a column, so it is spelt as in other tables.
        measure.floor = floor;
    } else if (measure.kind == Measure::Kind::Trait) {
        numberWithKey(ownNumbersOf(design), measure.subject, "inherited trait or memory");
    } else {
        measure.species = design.speciesNamed(measure.subject);
    }
    return measure;
}

std::vector<std::string> subjectsOf(Measure::Kind kind, const Design& design)
{
    std::vector<std::string> names;
    if (kind == Measure::Kind::Level)
        std::ranges::transform(figuresOf(Inventory(design)), std::back_inserter(names), &LevelFigure::name);
    else if (kind == Measure::Kind::Trait)
        std::ranges::transform(ownNumbersOf(design), std::back_inserter(names), &OwnNumber::key);
    else
        for (const SpeciesId id : design.listed)
            names.push_back(design.species[id].name);
    return names;
}

Measuring::Measuring(std::span<const Measure> measures, const Origin& origin, Range ticks)
    : measures_(measures), middle_(std::midpoint(ticks.min, ticks.max)), counts_(measures.size())
{
    for (std::size_t index = 0; origin.past && index < measures.size(); ++index)
        for (const Milestone& past : origin.past->branches[origin.past->current].record.milestones)
            if (past.kind == Milestone::Kind::Extinction && past.species == measures[index].species &&
                past.tick <= ticks.min)
                counts_[index].lastAlive = past.tick - 1;
}

void Measuring::note(const Simulation& simulation)
{
    for (std::size_t index = 0; index < measures_.size(); ++index) {
        const SpeciesId species = measures_[index].species;
        if (species == kNoSpecies)
            continue;
        Counts& counts = counts_[index];
        if (simulation.living()[species] > 0)
            counts.lastAlive = simulation.tick();
        if (const std::int64_t count = simulation.counts()[species]; simulation.tick() >= middle_)
            counts = {counts.ticks + 1, counts.sum + count, std::min(counts.min, count),
                      std::max(counts.max, count), counts.lastAlive};
    }
}

std::vector<double> Measuring::values(Simulation& simulation) const
{
    std::optional<Survey> survey;
    const auto valueOf = [&](const Measure& measure, const Counts& counts) -> double {
        const auto ifCounted = [&](std::int64_t figure) {
            return counts.ticks > 0 ? static_cast<double>(figure) : NAN;
        };
        switch (measure.kind) {
        case Measure::Kind::Mean: return ifCounted(counts.sum) / static_cast<double>(counts.ticks);
        case Measure::Kind::Min: return ifCounted(counts.min);
        case Measure::Kind::Max: return ifCounted(counts.max);
        case Measure::Kind::ExtinctAt:
            return counts.lastAlive && *counts.lastAlive < simulation.tick() ? *counts.lastAlive + 1. : NAN;
        case Measure::Kind::Trait: return meanOfTrait(simulation, measure.subject);
        case Measure::Kind::Level: break;
        }
        if (!survey)
            survey = surveyOf(simulation.floors(), *simulation.design());
        return measure.figure.valueIn(*survey, measure.floor);
    };
    std::vector<double> values;
    values.reserve(measures_.size());
    for (std::size_t index = 0; index < measures_.size(); ++index)
        values.push_back(
            toDigits(valueOf(measures_[index], counts_[index]), 10)); // A spreadsheet keeps these.
    return values;
}

} // namespace warren
