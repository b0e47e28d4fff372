#include "core/experiments/level_search.h"

#include "core/analysis/level_analysis.h"
#include "core/experiments/origin.h"
#include "core/formats/csv.h"
#include "core/saving/snapshot.h"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace warren {
namespace {

/// Null if the search was cancelled.
std::shared_ptr<const DugLevel> digLevel(const DesignPtr& design, Tick ticks, RunLink& link)
{
    Simulation simulation(design, link.threads());
    if (!runUntil(simulation, ticks,
                  [&] { return link.report(static_cast<double>(simulation.tick()) / ticks); }))
        return nullptr;
    const World& world = simulation.world();
    return std::make_shared<const DugLevel>(
        DugLevel{design, world, analyzeLevel(world.terrain, design->scenario.markers).metrics,
                 simulation.exploded(), simulation.takeWarnings()});
}

} // namespace

bool searchLevels(const LevelSearch& search, const std::function<bool(const DugLevel&)>& take,
                  const BatchProgress& progress)
{
    std::map<std::int64_t, std::shared_ptr<const DugLevel>> early; // Finished before an earlier seed.
    std::int64_t next = 0;
    bool wanted = true;
    const auto takeFirst = [&] {
        wanted = wanted && take(*early.begin()->second);
        early.erase(early.begin());
        ++next;
    };
    const auto work = [&](std::int64_t index, RunLink& link) -> Delivery {
        const auto level = digLevel(designOfRun({search.design}, {search.seeds[index]}), search.ticks, link);
        if (!level)
            return {};
        return [&, index, level] {
            early.emplace(index, level);
            while (early.contains(next))
                takeFirst();
            return wanted;
        };
    };
    const bool finished = runBatch(std::ssize(search.seeds), search.threads, work, progress);
    while (!early.empty())
        takeFirst();
    return finished;
}

LevelList listedLevels(const LevelSearch& search, const BatchProgress& progress)
{
    constexpr std::int64_t kBudget = 16 << 20; // Only the last moment is kept.
    LevelList list(search.seeds.size());
    const auto work = [&](std::int64_t index, RunLink& link) -> Delivery {
        History history(designOfRun({search.design}, {search.seeds[index]}), {kBudget, link.threads()});
        for (; history.tick() < search.ticks; history.step())
            if (!link.report(static_cast<double>(history.tick()) / search.ticks))
                return {};
        list[index] = {levelNameFor(*search.design, search.seeds[index]), false,
                       snapshotBytes(history.recording(), SnapshotScope::ThisMoment)};
        return [] { return true; };
    };
    runBatch(std::ssize(search.seeds), search.threads, work, progress);
    std::erase_if(list, [](const ListedLevel& level) { return level.snapshot.empty(); });
    return list;
}

std::string levelNameFor(const Design& design, std::uint64_t seed)
{
    const std::string name = fmt::format("{}-{}", design.scenario.name, seed);
    return isLevelName(name) ? name : fmt::format("level-{}", seed);
}

std::string levelTableHeader()
{
    std::string line = "name,seed,tick";
    for (const LevelMetric& metric : levelMetrics())
        line += fmt::format(",{}", metric.name);
    return line + '\n';
}

std::string levelTableRow(const std::string& name, std::uint64_t seed, Tick tick, const LevelMetrics& metrics)
{
    std::string line = fmt::format("{},{},{}", csvText(name), seed, tick);
    for (const LevelMetric& metric : levelMetrics()) {
        const double value = metric.valueIn(metrics);
        line += std::isnan(value) ? "," : fmt::format(",{}", value);
    }
    return line + '\n';
}

} // namespace warren
