#include "core/experiments/level_search.h"

#include "core/analysis/figure.h"
#include "core/design/draft.h"
#include "core/experiments/origin.h"
#include "core/saving/snapshot.h"
#include "core/sim/events.h"

#include <fmt/format.h>

#include <charconv>
#include <map>

namespace warren {
namespace {

/// Null if the search was cancelled.
std::shared_ptr<const DugLevel> digLevel(const LevelSearch& search, const LevelSeed& seed, RunLink& link)
{
    const DesignPtr design = designOfLevel(search.design, seed);
    const Finish finish(*design, search.ticks);
    Simulation simulation(design, link.threads());
    for (; !finish.isReached(simulation); simulation.step())
        if (!link.report(finish.fractionAt(simulation.tick())))
            return nullptr;
    DugLevel level{design,
                   seed,
                   simulation.floors().copy(),
                   surveyOf(simulation.floors(), *design),
                   {},
                   simulation.takeWarnings()};
    if (simulation.exploded())
        level.flaw = fmt::format("its population exploded at tick {}", simulation.tick());
    else if (const Warnings events = unreachedEvents(simulation);
             finish.isWaiting(simulation) && !events.empty())
        level.flaw = events.front().text();
    else if (Inventory(*design).isFurnished)
        std::ranges::copy(events, std::back_inserter(level.warnings));
    return std::make_shared<const DugLevel>(std::move(level));
}

bool isConnection(const Change& change)
{
    return std::holds_alternative<Connection>(change);
}

} // namespace

Finish::Finish(const Design& design, Tick ticks)
    : ticks_(ticks), limit_(ticks), waits_(design.hasKinds() || Inventory(design).isFurnished)
{
    constexpr std::int64_t kPatience = 5; // Times the usual length of a run.
    constexpr Tick kShortestRun = 10'000;
    std::int64_t latest = 0;
    for (int floor = 0; floor < design.scenario.floorCount(); ++floor) {
        for (const Event& event : design.scenario.floor(floor).events) {
            waits_ = waits_ || event.stalled > 0 || std::ranges::any_of(event.changes, isConnection);
            latest = std::max(latest, std::int64_t{event.at} + event.stalled + event.delay);
        }
    }
    if (waits_)
        limit_ = static_cast<Tick>(std::min<std::int64_t>(
            kMaxTick, latest + kPatience * std::max({ticks, design.scenario.ticks, kShortestRun})));
}

bool Finish::isWaiting(const Simulation& simulation) const
{
    return waits_ && hasEventsToCome(simulation);
}

bool Finish::isReached(const Simulation& simulation) const
{
    return simulation.exploded() || simulation.tick() >= limit_ ||
           (simulation.tick() >= ticks_ && !isWaiting(simulation));
}

double Finish::fractionAt(Tick tick) const
{
    return std::min(1.0, static_cast<double>(tick) / std::max(ticks_, 1));
}

DesignPtr designOfLevel(const DesignPtr& design, const LevelSeed& seed)
{
    if (seed.rolls.empty())
        return designOfRun({design}, {seed.seed});
    Draft draft(*design);
    draft.settings.seed = seed.seed;
    for (const auto& [floor, roll] : seed.rolls) {
        const Address address = Address() / "floor_seeds" / std::to_string(floor);
        const std::string written = draft[address].text;
        std::uint64_t own = 0;
        std::from_chars(written.data(), written.data() + written.size(), own);
        draft.set(address, Node::scalar(std::to_string(own + roll)));
    }
    return draft.design();
}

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
        const auto level = digLevel(search, search.seeds[index], link);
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
    const Finish finish(*search.design, search.ticks);
    LevelList list(search.seeds.size());
    const auto work = [&](std::int64_t index, RunLink& link) -> Delivery {
        History history(designOfLevel(search.design, search.seeds[index]), {kBudget, link.threads()});
        for (; !finish.isReached(history.simulation()); history.step())
            if (!link.report(finish.fractionAt(history.tick())))
                return {};
        list[index] = {levelNameFor(*search.design, search.seeds[index]), false,
                       snapshotBytes(history.recording(), SnapshotScope::ThisMoment)};
        return [] { return true; };
    };
    runBatch(std::ssize(search.seeds), search.threads, work, progress);
    std::erase_if(list, [](const ListedLevel& level) { return level.snapshot.empty(); });
    return list;
}

std::string levelNameFor(const Design& design, const LevelSeed& seed)
{
    std::string ending = fmt::format("-{}", seed.seed);
    for (const auto& [floor, roll] : seed.rolls)
        ending += fmt::format("-f{}r{}", floor, roll);
    for (const std::string& name : {design.scenario.name + ending, "level" + ending})
        if (isLevelName(name))
            return name;
    return fmt::format("level-{}", seed.seed);
}

} // namespace warren
