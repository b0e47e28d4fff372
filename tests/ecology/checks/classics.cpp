// The classic models, each against a published result or a control. docs/library.md names the sources.
#include "core/analysis/level_analysis.h"
#include "core/design/design_files.h"
#include "core/experiments/origin.h"
#include "core/sim/individuals.h"
#include "tests/ecology/checks/trials.h"

#include <fmt/format.h>

namespace warren::ecology {
namespace {

using Figures = std::function<double(int run)>;

/// Runs each seed from tick 0, and keeps one figure of it.
Figures figuresOfRuns(const Effort& effort, const std::string& scenario, const Settings& usual,
                      const std::function<double(Simulation&)>& figureOfRun)
{
    std::vector<double> figures(effort.seeds);
    forEachSeed(effort, [&](int run) {
        Settings settings = usual;
        settings.seed = effort.firstSeed + run;
        Simulation simulation(openDesign(scenario, settings), 1);
        figures[run] = figureOfRun(simulation);
    });
    return [figures](int run) { return figures[run]; };
}

Finding within(double least, double most, const Figures& figures, const Effort& effort,
               const std::string& scenario, const std::string& what)
{
    const int seen = tally(effort, [&](int run) { return figures(run) >= least && figures(run) <= most; });
    return atLeast(16, seen, effort, scenario, fmt::format("{} ({})", what, average(effort, figures)));
}

int pilesIn(const World& world)
{
    Level chips(world.size());
    std::ranges::transform(world[kPlants].cells(), chips.cells().begin(), [](SpeciesId plant) {
        return plant == kNoSpecies ? Terrain::Rock : Terrain::Floor;
    });
    return analyzeLevel(chips).metrics.components;
}

/// Among all the neighbours of all.
double shareOfKin(const World& world)
{
    Grid<SpeciesId> homes(world.size(), kNoSpecies);
    forEachCreature(world, [&](SpeciesId species, const Creature& one) { homes[one.cell] = species; });
    std::array<int, 2> neighbours{};
    forEachCreature(world, [&](SpeciesId species, const Creature& one) {
        forEachCell({-1, -1, 3, 3}, [&](Point step) {
            if (const SpeciesId other = homes.valueOr(Point(one.cell) + step, kNoSpecies);
                other != kNoSpecies && step != Point{})
                ++neighbours[other == species];
        });
    });
    return 1. * neighbours[1] / (neighbours[0] + neighbours[1]);
}

} // namespace

Findings checkAntTrails(const Effort& effort)
{
    const std::string name = "ant-trails";
    const auto ticksToClear = [](Simulation& simulation) {
        const SpeciesId crumb = simulation.design()->speciesNamed("crumb");
        const std::int64_t left = simulation.living()[crumb] / 5;
        runUntil(simulation, 100'000, [&] { return simulation.living()[crumb] > left; });
        return simulation.tick();
    };
    const Figures with = figuresOfRuns(effort, name, {}, ticksToClear);
    const Figures without = figuresOfRuns(effort, name, {.traits = {{"", "laying", 0}}}, ticksToClear);
    return {atLeast(
        16, tally(effort, [&](int run) { return without(run) >= 1.5 * with(run); }), effort, name,
        fmt::format("Without scent, four fifths of the food take 1.5x as long to fetch ({} / {} ticks)",
                    average(effort, without), average(effort, with)))};
}

Findings checkTermites(const Effort& effort)
{
    const std::string name = "termites";
    const Figures left = figuresOfRuns(effort, name, {}, [](Simulation& simulation) {
        const int atFirst = pilesIn(simulation.world());
        return 1. * pilesIn(finish(simulation, simulation.design()->scenario.ticks).world) / atFirst;
    });
    return {within(0, 0.2, left, effort, name, "At most 0.2 of the heaps of chips are left")};
}

Findings checkSegregation(const Effort& effort)
{
    const std::string name = "segregation";
    const auto share = [](Simulation& simulation) {
        return shareOfKin(finish(simulation, simulation.design()->scenario.ticks).world);
    };
    return {within(0.7, 0.8, figuresOfRuns(effort, name, {}, share), effort, name,
                   "Wanting 0.3 of their neighbours alike, they get 0.7 to 0.8"),
            within(0.48, 0.52, figuresOfRuns(effort, name, {.traits = {{"", "wanted", 0}}}, share), effort,
                   name, "Wanting none, they get half")};
}

Findings checkSugarscape(const Effort& effort)
{
    const std::string name = "sugarscape";
    const Outcomes runs = runSeeds(effort, {name});
    const Figures count = [&](int run) { return static_cast<double>(runs[run].count("gatherer")); };
    return {within(0.8 * 224, 1.2 * 224, count, effort, name,
                   "The 400 fall to within a fifth of the published 224"),
            within(
                1, 2.2, [&](int run) { return runs[run].mean("gatherer.metabolism"); }, effort, name,
                "The mean metabolism falls from 2.5 to under 2.2"),
            within(
                3.5, 6, [&](int run) { return runs[run].mean("gatherer.vision"); }, effort, name,
                "The mean vision rises above 3.5")};
}

Findings checkDaisyworld(const Effort& effort)
{
    const std::string name = "daisyworld";
    const auto farthestFromBest = [](Simulation& simulation) {
        constexpr double kBest = 295.5;
        double farthest = 0;
        for (Tick tick = 2000; tick <= 7000; tick += 500) {
            const World world = finish(simulation, tick).world;
            farthest = std::max(farthest, std::abs(figuresOf(world, 0).total / world.size().area() - kBest));
        }
        return farthest;
    };
    return {within(0, 5, figuresOfRuns(effort, name, {}, farthestFromBest), effort, name,
                   "While the sun goes from 0.8 to 1.3, the planet keeps within 5 degrees of 22.5"),
            within(20, 100,
                   figuresOfRuns(effort, name, {.without = {"black_daisy", "white_daisy"}}, farthestFromBest),
                   effort, name, "Without daisies it strays over 20")};
}

Findings checkEpidemic(const Effort& effort)
{
    const std::string name = "epidemic";
    const auto caught = [](Simulation& simulation) {
        const Outcome end = finish(simulation, 1000);
        return static_cast<double>(end.count("recovered")) / static_cast<double>(simulation.creatures());
    };
    return {within(0.747, 0.847, figuresOfRuns(effort, name, {}, caught), effort, name,
                   "At an R0 of 2, the share that catches it is within 0.05 of the theory's 0.797"),
            within(0, 0.05, figuresOfRuns(effort, name, {.traits = {{"", "catching", 0.0125}}}, caught),
                   effort, name, "At an R0 of 0.5 it is under 0.05")};
}

} // namespace warren::ecology
