#include "core/farm/play/farm_report.h"

#include "core/farm/play/refusals.h"
#include "core/farm/work.h"
#include "core/sim/why_not.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace warren {
namespace {

constexpr std::size_t kMostReasons = 2;

bool isOffered(const Engine& engine, Chore chore, const Creature& keeper)
{
    const FarmWork& work = farmOf(engine);
    const bool carries = work.plan.carries.plants.any() || !work.plan.carries.fauna.empty();
    switch (chore) {
    case Chore::Harvest: return work.crops.plants.any() || !work.crops.fauna.empty();
    case Chore::Sow: return work.crops.plants.any();
    case Chore::Bait: return work.plan.bait != kNoSpecies;
    case Chore::Fetch: return carries && keeper.carried == kNoSpecies;
    case Chore::Drop: return keeper.carried != kNoSpecies;
    case Chore::Light: return work.plan.flame != kNoSpecies;
    case Chore::Hire: return work.plan.hand != kNoSpecies;
    default: return true;
    }
}

std::vector<Offer> offersFor(const Simulation& simulation, std::optional<Point> cell)
{
    const Engine& engine = simulation.engine();
    const Creature* keeper = keeperOf(engine);
    std::vector<Offer> offers;
    for (int index = 0; keeper && index < kKeepersChores; ++index) {
        const auto chore = static_cast<Chore>(index);
        if (!isOffered(engine, chore, *keeper))
            continue;
        const NextMove next = nextMoveFor(simulation, {chore, kNoSpecies, cell}, false);
        offers.push_back({chore, next.object, priceOf(engine, {.chore = chore, .species = next.object}),
                          whyRefused(next.refusal, next.move, next.object, *engine.design)});
    }
    return offers;
}

std::string namesIn(const Things& things, const Design& design)
{
    std::vector<std::string> names;
    for (const SpeciesId id : design.listed)
        if (things.includes(id))
            names.push_back(spokenName(design, id));
    return fmt::to_string(fmt::join(names, " or "));
}

GoalLine lineOf(const Engine& engine, const Clause& test)
{
    const Creature* keeper = keeperOf(engine);
    const std::int64_t reading = readGauge(engine, test, keeper ? Point(keeper->cell) : kNowhere);
    const Range range = test.range;
    const bool isTarget = range.max == INT32_MAX && static_cast<Gauge>(test.kind) != Gauge::Standing;
    const std::string figures = isTarget                 ? fmt::format("{} of {}", reading, range.min)
                                : range.max == INT32_MAX ? fmt::format("{} (at least {})", reading, range.min)
                                : range.min == 0
                                    ? fmt::format("{} (at most {})", reading, range.max)
                                    : fmt::format("{} ({} to {})", reading, range.min, range.max);
    const bool met = meets(range, reading);
    switch (static_cast<Gauge>(test.kind)) {
    case Gauge::Stock: return {"Stock " + figures, met};
    case Gauge::Yield: return {"Yield " + figures, met};
    case Gauge::Inside: return {"Reach " + test.name, met};
    default:
        return {fmt::format("{}{}: {}", namesIn(test.things, *engine.design),
                            test.name.empty() ? "" : " in " + test.name, figures),
                met};
    }
}

std::vector<GoalLine> linesOf(const Engine& engine, const Goal& goal)
{
    const Farm& farm = engine.world[kFarm];
    const Tick now = engine.world.tick;
    std::vector<GoalLine> lines;
    lines.reserve(goal.tests.size() + 2);
    for (const Clause& test : goal.tests)
        lines.push_back(lineOf(engine, test));
    const Tick held = farm.metSince < 0 ? 0 : std::min(now - farm.metSince, goal.holdFor);
    if (goal.holdFor > 0)
        lines.push_back(
            {fmt::format("{} {} of {}", goal.untouched ? "Untouched" : "Held", held, goal.holdFor),
             held == goal.holdFor});
    if (goal.from > 0)
        lines.push_back({fmt::format("Last until tick {}", goal.from), now >= goal.from});
    return lines;
}

/// The hands' orders, with their counts brought up to date.
std::map<int, Errand> ordersOf(const Engine& engine)
{
    const FarmWork& work = farmOf(engine);
    std::map<int, Errand> orders;
    for (const CompiledRule& rule : engine.populations[work.plan.hand].program.rules) {
        const Step& first = rule.actions.front();
        if (!isChore(*first.clause) || work.errands[first.amount].task.chore == Chore::Feed)
            continue;
        Errand& errand = orders[rule.index] = work.errands[first.amount];
        if (errand.counted && errand.zone)
            errand.standing = countStanding(engine, *errand.counted, *errand.zone);
    }
    return orders;
}

/// What the player has to mend is told before what will pass, and that before an order that is fulfilled.
int ordinarinessOf(Refusal refusal)
{
    switch (refusal) {
    case Refusal::NotLearnt:
    case Refusal::NoZone:
    case Refusal::NotOffered:
    case Refusal::NoWay: return 0;
    case Refusal::NoStock: return 1;
    case Refusal::Enough:
    case Refusal::Arrived:
    case Refusal::HandsEmpty: return 3;
    default: return 2;
    }
}

std::string idlenessOf(const Simulation& simulation, const std::map<int, Errand>& orders,
                       const Creature& hand)
{
    const Engine& engine = simulation.engine();
    const std::vector<Verdict> verdicts = verdictsNow(simulation, farmOf(engine).plan.hand, hand);
    std::multimap<int, std::string> ranked;
    for (const auto& [rule, errand] : orders) {
        const Refusal refusal = headingOf(engine, errand, hand, -1).refusal;
        ranked.emplace(ordinarinessOf(refusal),
                       refusal == Refusal::None && verdicts[rule].outcome != Verdict::Outcome::Applies
                           ? "an order's condition does not hold"
                           : whyIdle(refusal, errand.clause, errand.standing));
    }
    std::vector<std::string> reasons;
    for (const auto& [rank, reason] : ranked)
        if (rank == ranked.begin()->first && std::ranges::count(reasons, reason) == 0)
            reasons.push_back(reason);
    if (reasons.size() > kMostReasons)
        return fmt::format("{}; {}; and {} more", reasons[0], reasons[1], reasons.size() - kMostReasons);
    return reasons.empty() ? "it has no orders" : fmt::to_string(fmt::join(reasons, "; "));
}

} // namespace

FarmReport reportOn(const Simulation& simulation, Rect inView)
{
    const Engine& engine = simulation.engine();
    FarmReport report{engine.design, simulation.tick(), outcomeOf(simulation), keeperCell(simulation)};
    if (!hasFarm(engine))
        return report;
    const FarmWork& work = farmOf(engine);
    const Farm& farm = engine.world[kFarm];
    report.keeperDied = farm.keeperCame && !report.keeper;
    report.threat = threatToKeeper(simulation);
    report.stock = work.stock;
    report.yield = work.yield;
    report.hands = work.plan.hand == kNoSpecies ? 0 : engine.living[work.plan.hand];
    if (work.plan.goal)
        report.goal = linesOf(engine, *work.plan.goal);
    report.offers = offersFor(simulation, {});
    report.deeds = farm.deeds;
    report.zones = farm.zones;
    forEachCell(inView.within(engine.world[kLocks].size()), [&](Point cell) {
        if (isBarred(engine.world, cell))
            report.barred.push_back(cell);
    });
    return report;
}

std::vector<Offer> offersAt(const Simulation& simulation, Point cell)
{
    return offersFor(simulation, cell);
}

std::vector<HandStatus> handStatuses(const Simulation& simulation, std::size_t most)
{
    const Engine& engine = simulation.engine();
    if (!hasFarm(engine) || farmOf(engine).plan.hand == kNoSpecies)
        return {};
    const SpeciesId species = farmOf(engine).plan.hand;
    std::vector<const Creature*> hands;
    for (const Band& band : engine.world.herds[species])
        for (const Creature& hand : band)
            if (!hand.has(Creature::Gone))
                hands.push_back(&hand);
    std::ranges::sort(hands, {}, &Creature::id);
    hands.resize(std::min(hands.size(), most));

    const std::map<int, Errand> orders = ordersOf(engine);
    const std::vector<Rule>& rules = engine.design->species[species].rules;
    std::vector<HandStatus> statuses;
    for (const Creature* hand : hands) {
        const int rule = static_cast<int>(hand->recentRules & 0xff) - 1;
        const bool idle = rule < 0 || (rules[rule].group.empty() && writesOf(rules[rule]) == 0);
        statuses.push_back({hand->id, rule, idle ? idlenessOf(simulation, orders, *hand) : ""});
    }
    return statuses;
}

} // namespace warren
