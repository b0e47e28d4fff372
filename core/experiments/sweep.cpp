#include "core/experiments/sweep.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <set>

namespace warren {
namespace {

/// Reading a design takes milliseconds, so of a long list only some values are tried, with both extremes.
void checkValues(const Sweep& sweep, std::size_t variation)
{
    constexpr std::size_t kMostTried = 20;
    const std::vector<double>& values = sweep.varied[variation].values;
    const auto [least, most] = std::ranges::minmax(values);
    RunSettings run = sweep.settingsOf(0);
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (i >= kMostTried && values[i] != least && values[i] != most)
            continue;
        run.traits[variation].value = values[i];
        designOfRun(sweep.origin, run);
    }
}

} // namespace

std::int64_t Sweep::combinations() const
{
    return varied.empty() ? 1 : strideOf(0) * std::ssize(varied.front().values);
}

std::int64_t Sweep::strideOf(std::size_t variation) const
{
    std::int64_t stride = 1;
    for (std::size_t later = variation + 1; later < varied.size(); ++later)
        stride *= std::ssize(varied[later].values);
    return stride;
}

std::size_t Sweep::choiceOf(std::int64_t combination, std::size_t variation) const
{
    return combination / strideOf(variation) % varied[variation].values.size();
}

std::vector<TraitValue> Sweep::traitsOf(std::int64_t combination) const
{
    std::vector<TraitValue> traits;
    traits.reserve(varied.size());
    for (std::size_t i = 0; i < varied.size(); ++i)
        traits.push_back({varied[i].species, varied[i].trait, varied[i].values[choiceOf(combination, i)]});
    return traits;
}

void checkSweep(const Sweep& sweep)
{
    double runs = sweep.seeds.size(); // A whole number could overflow.
    std::set<std::string> keys;
    for (const Variation& variation : sweep.varied) {
        const Trait& trait = traitNamed(*sweep.origin.design, variation.species, variation.trait);
        for (const double value : variation.values)
            checkWithinLimits(variation.species, trait, value);
        if (!keys.insert(variation.key()).second)
            throw InputError(
                fmt::format("{} is varied twice; give all its values in one list", variation.key()));
        runs *= variation.values.size();
    }
    for (const Measure& measure : sweep.measures) {
        checkFloor(measure.floor, sweep.origin.design->scenario.floorCount());
        if (!keys.insert(measure.text).second)
            throw InputError(fmt::format("{} is measured twice", measure.text));
    }
    if (runs == 0)
        throw InputError("a sweep needs at least one seed, and one value for each trait");
    if (runs > kMaxRuns)
        throw InputError(fmt::format("this sweep has {:.0f} runs, and the limit is {}", runs, kMaxRuns));
    if (sweep.ticks > kMaxTick - sweep.origin.tick())
        throw InputError(fmt::format("a run cannot go past tick {}", kMaxTick));
}

void checkDesigns(const Sweep& sweep)
{
    for (std::size_t variation = 0; variation < sweep.varied.size(); ++variation)
        checkValues(sweep, variation);
}

std::string fingerprintOf(const Sweep& sweep)
{
    XXH64_hash_t hash = kBehaviourVersion;
    const auto addBytes = [&hash](const auto& items) {
        hash = XXH3_64bits_withSeed(std::data(items), std::size(items) * sizeof *std::data(items), hash);
    };
    addBytes(fmt::format("{}", designOfRun(sweep.origin, {sweep.seeds.front()})->fingerprint));
    if (sweep.origin.past)
        addBytes(hashOf(sweep.origin.past->floors));
    addBytes(fmt::format("{} {}", sweep.ticks, sweep.samples));
    addBytes(sweep.seeds);
    for (const Variation& variation : sweep.varied) {
        addBytes(variation.key());
        addBytes(variation.values);
    }
    for (const Measure& measure : sweep.measures)
        addBytes(measure.floor == 0 ? measure.text : fmt::format("{} {}", measure.text, measure.floor));
    return fmt::format("{:016x}", hash);
}

std::optional<RunResult> runOf(const Sweep& sweep, std::int64_t run, RunLink& link)
{
    Simulation simulation = startRun(sweep.origin, sweep.settingsOf(run), link.threads());
    const Range span = sweep.span();
    Measuring measuring(sweep.measures, sweep.origin, span);
    measuring.note(simulation);
    const auto goOn = [&] {
        measuring.note(simulation);
        return link.report(1.0 * (simulation.tick() - span.min) / sweep.ticks);
    };
    RunResult result{.run = run};
    for (const Tick sample : sampleTicks(span, sweep.samples)) {
        if (!runUntil(simulation, sample, goOn))
            return {};
        result.curves.resize(simulation.counts().size());
        for (std::size_t id = 0; id < result.curves.size() && simulation.tick() == sample; ++id)
            result.curves[id].push_back(static_cast<std::int32_t>(simulation.counts()[id]));
    }
    if (!runUntil(simulation, span.max, goOn))
        return {};

    sweep.origin.passOn(simulation, sweep.seedOf(run));
    result.measured = measuring.values(simulation);
    result.tick = simulation.tick();
    result.exploded = simulation.exploded();
    result.hash = hashOf(simulation.floors());
    result.counts.assign(simulation.counts().begin(), simulation.counts().end());
    for (std::size_t id = 0; id < result.counts.size(); ++id)
        result.alive[id] = simulation.living()[id] > 0;
    return result;
}

} // namespace warren
