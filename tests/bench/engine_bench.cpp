// The rule engine against the hand-written baseline, and how it grows with threads and area.
#include "core/design/design_files.h"
#include "core/sim/simulation.h"
#include "tests/bench/bench.h"

#include <fmt/format.h>

namespace warren::bench {
namespace {

constexpr int kPairs = 5;

double nanosecondsEach(const ProgramRun& run)
{
    return run.seconds * 1e9 / run.json["creature_ticks"].toDouble();
}

ProgramRun wolfSheep(int side, int ticks, int threads = 1)
{
    return runWarren(QString("run wolf-sheep --size %1x%1 --ticks %2 --threads %3 --json")
                         .arg(side)
                         .arg(ticks)
                         .arg(threads));
}

double baselineNanoseconds(int side, int ticks)
{
    return nanosecondsEach(
        runProgram(BASELINE_PROGRAM, {QString::number(side), QString::number(ticks), "1"}));
}

/// Seconds for each creature-tick.
double costOf(Simulation simulation, Tick ticks)
{
    std::int64_t creatureTicks = 0;
    const double seconds = secondsOf([&] {
        for (Tick tick = 0; tick < ticks; ++tick) {
            creatureTicks += simulation.creatures();
            simulation.step();
        }
    });
    return seconds / static_cast<double>(creatureTicks);
}

void engineWolfSheep()
{
    for (const Point run : {Point{100, 10'000}, Point{1000, 100}}) {
        const double ratio = medianOf(kPairs, [&] {
            return nanosecondsEach(wolfSheep(run.x, run.y)) / baselineNanoseconds(run.x, run.y);
        });
        report(fmt::format("`wolf-sheep` at {0}x{0} on one thread, over the baseline", run.x), ratio, "x",
               Bound::AtMost, 3);
    }
    const ProgramRun large = wolfSheep(1000, 100);
    report("`wolf-sheep` at 1000x1000, memory", large.megabytes, "MB", Bound::AtMost, 160);
    report("`wolf-sheep` at 1000x1000, two threads over one",
           medianOf(kPairs, [] { return wolfSheep(1000, 100).seconds / wolfSheep(1000, 100, 2).seconds; }),
           "x", Bound::AtLeast, 1.6);
    report("`wolf-sheep` at 1000x1000 over 316x316, time",
           medianOf(kPairs, [] { return wolfSheep(1000, 100).seconds / wolfSheep(316, 100).seconds; }), "x",
           Bound::AtMost, 15);
    report("`wolf-sheep` at 1000x1000 over 316x316, memory", large.megabytes / wolfSheep(316, 100).megabytes,
           "x", Bound::AtMost, 11);
}
WARREN_BENCH(engineWolfSheep)

void engineDungeon()
{
    constexpr Tick kTimed = 500;
    const DesignPtr design = openDesign("dwarf-halls", {.size = Size{1024, 1024}});
    Simulation dug(design);
    while (dug.tick() < design->scenario.ticks)
        dug.step();
    const auto costOn = [&](int threads) { return costOf(Simulation(design, dug.world(), threads), kTimed); };
    report("`dwarf-halls` at 1024x1024, dug and populated: a creature-tick over the baseline's at 1000x1000",
           medianOf(3, [&] { return costOn(1) * 1e9 / baselineNanoseconds(1000, 100); }), "x", Bound::AtMost,
           6);
    report("The same, two threads over one", medianOf(3, [&] { return costOn(1) / costOn(2); }), "x",
           Bound::AtLeast, 1.6);
}
WARREN_BENCH(engineDungeon)

void engineEmptyRock()
{
    const auto costAt = [](int side) {
        const std::string scenario =
            fmt::format("name: rock\nsize: {0}x{0}\nlevel: rock\ninclude: [dungeon-life]\n"
                        "species: [ant]\nstart: [{{release: ant, count: 200, at: centre}}]",
                        side);
        Simulation simulation(
            reviseDesign({.files = {{Source::Kind::Scenario, "rock", "rock", scenario}}}, {}));
        while (simulation.tick() < 3000) // Past the releases, each of which looks over the level once.
            simulation.step();
        return costOf(std::move(simulation), 2000);
    };
    report("200 ants and the dungeon's life in 4096x4096 of rock, a creature-tick over that in 256x256",
           medianOf(3, [&] { return costAt(4096) / costAt(256); }), "x");
}
WARREN_BENCH(engineEmptyRock)

} // namespace
} // namespace warren::bench
