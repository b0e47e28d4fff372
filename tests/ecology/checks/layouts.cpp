// The levels that the diggers make.
#include "core/analysis/level_analysis.h"
#include "core/design/design_files.h"
#include "tests/ecology/checks/styles.h"
#include "tests/ecology/checks/trials.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace warren::ecology {
namespace {

/// The style at two sizes, and that it is no other digger's.
Findings checkStyle(const std::string& scenario, const Effort& effort, Size otherSize)
{
    Findings findings;
    for (const Size size : {Size{128, 96}, otherSize}) {
        if (effort.brief && size.width > 128)
            continue;
        const Outcomes runs = runSeeds(effort, {scenario, {.size = size}, 10'000});
        const int good = tally(effort, [&](int run) {
            return stylesOf(runs[run].world, *runs[run].design) == std::vector{scenario};
        });
        findings.push_back(
            atLeast(19, good, effort, scenario,
                    fmt::format("In its style, and no other, at {}x{}", size.width, size.height)));
    }
    return findings;
}

/// For a style whose ranges are those of a large level.
Findings checkLargeStyle(const std::string& scenario, const Effort& effort, int smallLevelRooms)
{
    Findings findings = checkStyle(scenario, effort, {256, 256});
    const std::string what =
        smallLevelRooms > 0 ? fmt::format("One piece with {} rooms or more", smallLevelRooms) : "One piece";
    for (const Size size : {Size{80, 25}, Size{48, 48}}) {
        const Outcomes runs = runSeeds(effort, {scenario, {.size = size}});
        const int good = tally(effort, [&](int run) {
            const LevelMetrics metrics = analyzeLevel(runs[run].world.terrain).metrics;
            return metrics.components == 1 && metrics.rooms >= smallLevelRooms;
        });
        findings.push_back(
            atLeast(19, good, effort, scenario, fmt::format("{} at {}x{}", what, size.width, size.height)));
    }
    return findings;
}

/// For a style that also holds on the screen of a terminal.
Findings checkSmallStyle(const std::string& scenario, const Effort& effort)
{
    constexpr Size kTerminal{80, 25};
    Findings findings = checkStyle(scenario, effort, kTerminal);
    std::vector<double> growth(effort.seeds);
    forEachSeed(effort, [&](int run) {
        for (const Size size :
             effort.brief ? std::vector{kTerminal} : std::vector{Size{128, 96}, kTerminal}) {
            Simulation simulation(openDesign(scenario, {.seed = effort.firstSeed + run, .size = size}), 1);
            const Tick ticks = simulation.design()->scenario.ticks;
            finish(simulation, ticks);
            const auto open = static_cast<double>(simulation.openCells());
            finish(simulation, 2 * ticks);
            growth[run] = std::max(growth[run], static_cast<double>(simulation.openCells()) / open);
        }
    });
    findings.push_back(atLeast(19, tally(effort, [&](int run) { return growth[run] < 1.01; }), effort,
                               scenario, "At both, as many ticks again open under 1% more"));
    return findings;
}

/// What a living level did from the end of its first era on.
struct LongLife {
    Tick from = 0;
    Tick to = 0;
    std::size_t mostPieces = 0;
    double leastOpen = 1;
    double mostOpen = 0;
    int samples = 0;
    int roomySamples = 0;
    double leastFilled = 1; // In one era.
};

double shareFilled(const Level& before, const Level& after)
{
    int open = 0;
    int filled = 0;
    forEachCell(wholeOf(before.size()), [&](Point cell) {
        open += isOpen(before[cell]) ? 1 : 0;
        filled += isOpen(before[cell]) && !isOpen(after[cell]) ? 1 : 0;
    });
    return static_cast<double>(filled) / open;
}

/// Pieces and openness are measured after every change, and rooms every 1,000 ticks.
LongLife follow(Simulation& simulation, Tick era, int eras)
{
    LongLife life{simulation.tick(), era * eras};
    Level eraStart = simulation.world().terrain;
    while (simulation.tick() < life.to) {
        simulation.step();
        const bool sample = simulation.tick() % 1000 == 0;
        if (!sample && simulation.terrainChangedAt() != simulation.tick())
            continue;
        const Level& level = simulation.world().terrain;
        const double open = static_cast<double>(simulation.openCells()) / level.size().area();
        life.leastOpen = std::min(life.leastOpen, open);
        life.mostOpen = std::max(life.mostOpen, open);
        life.mostPieces = std::max(life.mostPieces, regionsOf(level).list.size());
        if (sample) {
            ++life.samples;
            const LevelMetrics metrics = analyzeLevel(level).metrics;
            life.roomySamples += metrics.rooms >= 10 && metrics.rectangularity >= 0.85 ? 1 : 0;
        }
        if (simulation.tick() % era == 0) {
            life.leastFilled = std::min(life.leastFilled, shareFilled(eraStart, level));
            eraStart = level;
        }
    }
    return life;
}

Findings judgeLongLife(const LongLife& life, std::uint64_t seed)
{
    const std::string name = "living-level";
    const std::string span =
        fmt::format("Seed {}, ticks {}k to {}k: ", seed, life.from / 1000, life.to / 1000);
    const double roomy = static_cast<double>(life.roomySamples) / life.samples;
    return {
        {name, span + "most pieces", std::to_string(life.mostPieces), "1", life.mostPieces == 1},
        {name, span + "open", fmt::format("{:.0f} to {:.0f}%", 100 * life.leastOpen, 100 * life.mostOpen),
         "12 to 40%", life.leastOpen >= 0.12 && life.mostOpen <= 0.4},
        {name, span + "samples with 10 rooms and rectangularity 0.85", fmt::format("{:.0f}%", 100 * roomy),
         "at least 90%", roomy >= 0.9},
        {name, span + fmt::format("least turned to rock in {}k ticks", life.from / 1000),
         fmt::format("{:.0f}%", 100 * life.leastFilled), "at least 10%", life.leastFilled >= 0.1},
    };
}

} // namespace

Findings checkDwarves(const Effort& effort)
{
    return checkLargeStyle("dwarves", effort, 4);
}

Findings checkAnts(const Effort& effort)
{
    return checkLargeStyle("ants", effort, 0);
}

Findings checkMaze(const Effort& effort)
{
    return checkLargeStyle("maze", effort, 0);
}

Findings checkCaves(const Effort& effort)
{
    return checkSmallStyle("caves", effort);
}

Findings checkCatacombs(const Effort& effort)
{
    return checkSmallStyle("catacombs", effort);
}

Findings checkRiverCaves(const Effort& effort)
{
    return checkSmallStyle("river-caves", effort);
}

Findings checkMines(const Effort& effort)
{
    return checkSmallStyle("mines", effort);
}

Findings checkLivingLevel(const Effort& effort)
{
    const Tick era = effort.brief ? 15'000 : 100'000;
    // A long run costs as much as ten short ones, so one seed in ten goes on.
    std::vector<LongLife> lives((effort.seeds + 9) / 10);
    Outcomes runs(effort.seeds);
    forEachSeed(effort, [&](int run) {
        Simulation simulation(openDesign("living-level", {.seed = effort.firstSeed + run}), 1);
        runs[run] = finish(simulation, era);
        if (run % 10 == 0)
            lives[run / 10] = follow(simulation, era, effort.brief ? 2 : 10);
    });
    Findings findings{atLeast(16, tally(effort, [&](int run) { return runs[run].chainAlive(); }), effort,
                              "living-level",
                              fmt::format("The food chain is alive at tick {}k", era / 1000))};
    for (std::size_t life = 0; life < lives.size(); ++life)
        std::ranges::move(judgeLongLife(lives[life], effort.firstSeed + 10 * life),
                          std::back_inserter(findings));
    return findings;
}

} // namespace warren::ecology
