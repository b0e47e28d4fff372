// The levels that the diggers make.
#include "core/analysis/level_analysis.h"
#include "core/design/design_files.h"
#include "tests/ecology/checks/trials.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <limits>

namespace warren::ecology {
namespace {

struct Bounds {
    std::string_view metric;
    double min = 0;
    double max = std::numeric_limits<double>::infinity();
};

bool isWithin(const Level& level, const std::vector<Bounds>& ranges)
{
    const LevelMetrics metrics = analyzeLevel(level).metrics;
    return std::ranges::all_of(ranges, [&](const Bounds& bounds) {
        const double value = levelMetricNamed(bounds.metric).valueIn(metrics);
        return value >= bounds.min && value <= bounds.max;
    });
}

Findings checkDigger(const std::string& scenario, const Effort& effort, const std::vector<Bounds>& style,
                     double smallLevelRooms)
{
    Findings findings;
    const auto judge = [&](Size size, const std::vector<Bounds>& ranges, const std::string& what) {
        const Outcomes runs = runSeeds(effort, {scenario, {.size = size}});
        const int good = tally(effort, [&](int run) { return isWithin(runs[run].world.terrain, ranges); });
        findings.push_back(
            atLeast(19, good, effort, scenario, fmt::format("{} at {}x{}", what, size.width, size.height)));
    };
    judge({128, 96}, style, "In its style");
    if (!effort.brief)
        judge({256, 256}, style, "In its style");
    for (const Size size : {Size{80, 25}, Size{48, 48}})
        judge(size, {{"components", 1, 1}, {"rooms", smallLevelRooms}},
              smallLevelRooms > 0 ? fmt::format("One piece with {} rooms or more", smallLevelRooms)
                                  : "One piece");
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
            life.roomySamples += isWithin(level, {{"rooms", 10}, {"rectangularity", 0.85}}) ? 1 : 0;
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
    return checkDigger("dwarves", effort,
                       {{"components", 1, 1},
                        {"open_fraction", 0.15, 0.4},
                        {"loops", 3},
                        {"room_share", 0.5, 0.85},
                        {"largest_room_share", 0, 0.2},
                        {"rectangularity", 0.9},
                        {"perfect_room_share", 0.75},
                        {"good_door_share", 0.95},
                        {"rooms_with_door_share", 0.9},
                        {"corridor_share", 0.15, 0.45},
                        {"mean_straight_run", 6}},
                       4);
}

Findings checkAnts(const Effort& effort)
{
    return checkDigger("ants", effort,
                       {{"components", 1, 1},
                        {"open_fraction", 0.3, 0.6},
                        {"islands_per_1000_open", 20},
                        {"median_island_area", 8},
                        {"room_share", 0, 0.1}},
                       0);
}

Findings checkMaze(const Effort& effort)
{
    return checkDigger("maze", effort,
                       {{"components", 1, 1},
                        {"cycle_rank", 0, 0},
                        {"open_fraction", 0.35, 0.55},
                        {"dead_ends_per_100_open", 5}},
                       0);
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
