// What farmhands add to a tick, and the shipped farms' yields on twenty seeds.
#include "core/design/design_files.h"
#include "core/farm/play/challenges.h"
#include "core/farm/play/ledger.h"
#include "core/farm/play/moves.h"
#include "tests/bench/bench.h"

#include <fmt/format.h>

#include <ctime>

namespace warren::bench {
namespace {

constexpr std::uint64_t kFirstFarmSeed = 101;
constexpr int kFarmSeeds = 20;

void runFor(Simulation& simulation, Tick ticks)
{
    for (Tick tick = 0; tick < ticks; ++tick)
        simulation.step();
}

std::int64_t harvestOver(Simulation& simulation, Tick ticks)
{
    const std::int64_t before = ledgerTotal(simulation.world().census, Account::Harvested);
    runFor(simulation, ticks);
    return ledgerTotal(simulation.world().census, Account::Harvested) - before;
}

/// The ants' ecosystem with a field in each quarter. The farmhands arrive once it is dug, and are replaced.
DesignPtr farmedNest(int side, int hands)
{
    std::string zones;
    std::string orders;
    for (int field = 0; field < 4; ++field) {
        zones += fmt::format("{{zone: F{}, area: [{}, {}, 64, 64]}}, ", field, 32 + field % 2 * 128,
                             32 + field / 2 * 128);
        orders += fmt::format(
            "{{do: {{harvest: glowcap, in: F{0}, above: 50}}}}, {{do: {{sow: glowcap, in: F{0}}}}}, ", field);
    }
    const std::string farm = fmt::format(R"(
groups: [{{group: orders, rules: [{{do: {{hire: {0}}}}}, {1}]}}]
farm: {{hires: farmhand, knows: [harvest, sow, hire], stock: [{{of: glowcap, count: 1000000}}], zones: [{2}]}}
events: [{{at: 3000, do: {{release: farmhand, count: {0}}}}}])",
                                         hands, orders, zones);
    const std::string text = "size: 256x256\nspecies: [ant]\ninclude: [dungeon-life]\n"
                             "start: [{release: ant, count: 340, at: centre}]" +
                             farm;
    return reviseDesign({{{Source::Kind::Scenario, "bench", "bench.yaml", text}}},
                        {.size = Size{side, side}});
}

/// Processor time, on one thread.
double secondsOfTicks(Simulation& simulation, Tick ticks)
{
    const std::clock_t start = std::clock();
    runFor(simulation, ticks);
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Both runs start from one world and are short, so that the ecosystem itself stays the same in both. The
/// larger level is far less dug and lived in, so the two compare only by what a farmhand adds.
void farmhandCost()
{
    for (const auto& [side, hands, ticks] : {std::tuple(256, 200, 400), std::tuple(768, 2000, 50)}) {
        const DesignPtr design = farmedNest(side, hands);
        const SpeciesId farmhand = design->speciesNamed("farmhand");
        Simulation farm(design, 1);
        runFor(farm, 6000);
        const auto secondsOfATick = [&, ticks = ticks](const SpeciesSet& removed) {
            return medianOf(7, [&] {
                Simulation simulation(design, farm.world(), 1);
                simulation.apply(Removal{removed});
                return secondsOfTicks(simulation, ticks) / ticks;
            });
        };
        const double with = secondsOfATick({});
        const double without = secondsOfATick(SpeciesSet().set(farmhand));
        const std::int64_t count = farm.counts()[farmhand];
        if (side == 256)
            report(fmt::format("A tick of a 256x256 ecosystem with {} farmhands, against one without", count),
                   with / without, "x", Bound::AtMost, 2);
        report(fmt::format("What each of {0} farmhands adds to a tick of a {1}x{1} ecosystem", count, side),
               (with - without) / static_cast<double>(count) * 1e9, "ns");
    }
}

/// Every farmhand always has work, and all are in one band.
void farmhandCrowd()
{
    const auto secondsWith = [](int hands) {
        const std::string text = fmt::format(R"(
size: {0}x64
level: open
species: [{{name: cap, kind: plant, regrow: 20, roots: 1, harvest: 3}}, farmhand]
groups: [{{group: orders, rules: [{{do: {{harvest: cap}}}}]}}]
farm: {{hires: farmhand, knows: harvest}}
start: [{{release: cap, density: 1}}, {{release: farmhand, count: {1}}}])",
                                             hands / 10, hands);
        const DesignPtr design = reviseDesign({{{Source::Kind::Scenario, "bench", "bench.yaml", text}}}, {});
        return medianOf(5, [&] {
            Simulation simulation(design, 1);
            return secondsOfTicks(simulation, 200);
        });
    };
    report("20,000 busy farmhands, against 2,000 on a tenth of the area",
           secondsWith(20'000) / secondsWith(2000), "x", Bound::AtMost, 15);
}

void farmYields()
{
    int lasting = 0;
    std::array<double, 3> totals{};
    for (std::uint64_t seed = kFirstFarmSeed; seed < kFirstFarmSeed + kFarmSeeds; ++seed) {
        const std::array designs{openDesign("auto-farm", {.seed = seed}),
                                 openDesign("greedy-farm", {.seed = seed}),
                                 openDesign("auto-farm", {.seed = seed, .without = {"predator"}})};
        for (std::size_t index = 0; index < designs.size(); ++index) {
            Simulation simulation(designs.at(index), 1);
            runFor(simulation, 10'000);
            const std::int64_t harvest = harvestOver(simulation, 10'000);
            totals.at(index) += static_cast<double>(harvest);
            lasting += int{index == 0 && harvest > 0};
        }
    }
    report("Seeds of 20 on which auto-farm yields in its second half", lasting, "", Bound::AtLeast, 18);
    report("Its mean yield then, for 1,000 ticks", totals[0] / kFarmSeeds / 10, "");
    report("That of greedy-farm, as a share of it", totals[1] / totals[0], "", Bound::AtMost, 1 / 2.);
    report("Its own without predators, as a share of it", totals[2] / totals[0], "", Bound::AtMost, 1 / 1.5);
}

void farmChallenges()
{
    for (const Source& challenge : shippedChallenges()) {
        const Node moves = readMoves(WARREN_SOURCE_DIR "/resources/challenges/" + challenge.name + ".moves");
        int won = 0;
        for (std::uint64_t seed = kFirstFarmSeed; seed < kFirstFarmSeed + kFarmSeeds; ++seed) {
            History history(openDesign(challenge.name, {.seed = seed}));
            playMoves(history, moves);
            won += int{outcomeOf(history.simulation()) == GameOutcome::Won};
        }
        report(fmt::format("Other seeds of 20 on which the solution of {} wins", challenge.name), won, "");
    }
}

WARREN_BENCH(farmhandCost)
WARREN_BENCH(farmhandCrowd)
WARREN_BENCH(farmYields)
WARREN_BENCH(farmChallenges)

} // namespace
} // namespace warren::bench
