#include "tests/ecology/checks/trials.h"

#include "core/design/design_files.h"
#include "core/engine/layers.h"
#include "core/experiments/invasion.h"
#include "core/sim/individuals.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <map>

namespace warren::ecology {
namespace {

std::string nameOfMost(const Design& design, const std::vector<int>& counts)
{
    const auto most = std::ranges::max_element(counts);
    return *most == 0 ? "none" : design.species[most - counts.begin()].name;
}

int scaled(int target, const Effort& effort)
{
    return (target * effort.seeds + kFullSeeds / 2) / kFullSeeds;
}

} // namespace

std::int64_t Outcome::count(std::string_view nameOrTag) const
{
    const SpeciesSet matching = design->speciesMatching(nameOrTag);
    std::int64_t total = 0;
    for (const SpeciesId id : design->listed)
        total += matching[id] ? living[id] : 0;
    return total;
}

std::string Outcome::dominantPlant(std::optional<Rect> area) const
{
    std::vector<int> cells(design->species.size());
    forEachCell(area.value_or(wholeOf(world.size())), [&](Point cell) {
        if (world[kPlants][cell] != kNoSpecies)
            ++cells[world[kPlants][cell]];
    });
    return nameOfMost(*design, cells);
}

std::string Outcome::commonestGrazer(Rect area) const
{
    const SpeciesSet grazers = design->speciesMatching("grazer");
    std::vector<int> counts(design->species.size());
    forEachCreature(world, [&](SpeciesId species, const Creature& creature) {
        counts[species] += grazers[species] && area.contains(creature.cell) ? 1 : 0;
    });
    return nameOfMost(*design, counts);
}

double Outcome::mean(std::string_view trait, std::optional<Rect> area) const
{
    const OwnNumber number = numberWithKey(ownNumbersOf(*design), trait, "trait");
    double sum = 0;
    int count = 0;
    forEachIndividual(world, *design, number.species, [&](const Individual& one) {
        if (area && !area->contains(one.cell))
            return;
        sum += realFrom(one.values[number.column]);
        ++count;
    });
    return count > 0 ? sum / count : NAN;
}

std::string Outcome::animals() const
{
    const SpeciesSet animals = design->speciesMatching("grazer") | design->speciesMatching("predator");
    std::vector<std::string> names;
    for (const SpeciesId id : design->listed)
        if (animals[id] && living[id] > 0)
            names.push_back(design->species[id].name);
    return fmt::format("{}", fmt::join(names, ", "));
}

bool Outcome::chainAlive() const
{
    return dominantPlant() != "none" && count("grazer") > 0 && count("predator") > 0;
}

void forEachSeed(const Effort& effort, const std::function<void(int)>& job)
{
    tbb::parallel_for(0, effort.seeds, job, tbb::simple_partitioner());
}

Outcome finish(Simulation& simulation, Tick last)
{
    runUntil(simulation, last, [] { return true; });
    const auto living = simulation.living();
    return {simulation.design(), simulation.world(), {living.begin(), living.end()}};
}

Outcomes runSeeds(const Effort& effort, const RunPlan& plan)
{
    Outcomes outcomes(effort.seeds);
    forEachSeed(effort, [&](int run) {
        Settings settings = plan.settings;
        settings.seed = effort.firstSeed + run;
        if (plan.adjust)
            plan.adjust(run, settings);
        Simulation simulation(openDesign(plan.scenario, settings), 1);
        const Tick ticks = simulation.design()->scenario.ticks;
        outcomes[run] = finish(simulation, effort.brief ? plan.briefTicks.value_or(ticks) : ticks);
    });
    return outcomes;
}

int invasions(const Effort& effort, const RunPlan& plan, const std::string& invader)
{
    Invasion invasion{.origin = {openDesign(plan.scenario, plan.settings)}, .invader = invader};
    for (int run = 0; run < effort.seeds; ++run)
        invasion.seeds.push_back(effort.firstSeed + run);
    if (effort.brief)
        invasion.until = plan.briefTicks.value_or(invasion.until);
    int established = 0;
    runInvasions({&invasion, 1}, kAllCores, {}, [&](std::size_t, std::int64_t, const InvasionRun& run) {
        established += run.verdict == InvasionVerdict::Established ? 1 : 0;
    });
    return established;
}

int tally(const Effort& effort, const std::function<bool(int)>& holds)
{
    int total = 0;
    for (int run = 0; run < effort.seeds; ++run)
        total += holds(run) ? 1 : 0;
    return total;
}

std::string average(const Effort& effort, const std::function<double(int)>& figure)
{
    double sum = 0;
    for (int run = 0; run < effort.seeds; ++run)
        sum += figure(run);
    const double mean = sum / effort.seeds;
    return fmt::format("{:.{}f}", mean, std::abs(mean) < 10 ? 2 : std::abs(mean) < 100 ? 1 : 0);
}

std::string usual(const Effort& effort, const std::function<std::string(int)>& answer)
{
    std::map<std::string, int> votes;
    for (int run = 0; run < effort.seeds; ++run)
        ++votes[answer(run)];
    return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

Finding atLeast(int target, int seen, const Effort& effort, std::string scenario, std::string what)
{
    const int needed = scaled(target, effort);
    return {std::move(scenario), std::move(what), fmt::format("{} of {}", seen, effort.seeds),
            fmt::format("at least {}", needed), seen >= needed};
}

Finding atMost(int target, int seen, const Effort& effort, std::string scenario, std::string what)
{
    const int allowed = scaled(target, effort);
    return {std::move(scenario), std::move(what), fmt::format("{} of {}", seen, effort.seeds),
            fmt::format("at most {}", allowed), seen <= allowed};
}

} // namespace warren::ecology
