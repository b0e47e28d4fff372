#include "core/farm/play/hand_status.h"

#include "core/farm/orders.h"
#include "core/farm/play/refusals.h"
#include "core/sim/why_not.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace warren {
namespace {

constexpr std::size_t kMostReasons = 2;

/// What the player has to mend is told before what will pass, and that before an order that is fulfilled.
int ordinarinessOf(Refusal refusal)
{
    switch (refusal) {
    case Refusal::NotLearnt:
    case Refusal::NotYet:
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

void explainIdleness(const Engine& engine, CreatureRef who, HandStatus& status)
{
    const FarmWork& work = farmOf(engine);
    const Labourer worker = workerOf(engine, who, engine.creatureAt(who));
    const std::vector<Verdict> verdicts = verdictsNow(engine, who.species, worker.self);
    std::multimap<int, std::string> ranked;
    for (const CompiledRule& rule : engine.populations[who.species].program.rules) {
        const Step& first = rule.actions.front();
        if (!isChore(*first.clause) || choreOf(*first.clause) == Chore::Feed ||
            (choreOf(*first.clause) == Chore::Drop && first.clause->name.empty()) ||
            (choreOf(*first.clause) == Chore::Haul) != (worker.load > 0))
            continue;
        const Errand& leg = legOf(engine, work.errands[first.amount], worker);
        const Refusal refusal = headingOf(engine, leg, worker).refusal;
        const Errand* const delivery = leg.delivery == kNoErrand ? nullptr : &work.errands[leg.delivery];
        const bool isAboutDelivery =
            delivery && (refusal == Refusal::Enough || (refusal == Refusal::NoZone && leg.zone) ||
                         (refusal == Refusal::NotLearnt && booksOf(engine).knows(Chore::Fetch)));
        const Errand& errand = isAboutDelivery ? *delivery : leg;
        status.isStuck |= worker.load > 0 && refusal == Refusal::NoWay;
        ranked.emplace(ordinarinessOf(refusal),
                       refusal == Refusal::None && verdicts[rule.index].outcome != Verdict::Outcome::Applies
                           ? "an order's condition does not hold"
                           : whyIdle(refusal, errand.clause, errand.site->reading));
    }
    std::vector<std::string> reasons;
    for (const auto& [rank, reason] : ranked)
        if (rank == ranked.begin()->first && std::ranges::count(reasons, reason) == 0)
            reasons.push_back(reason);
    status.idle = reasons.size() > kMostReasons ? fmt::format("{}; {}; and {} more", reasons[0], reasons[1],
                                                              reasons.size() - kMostReasons)
                  : reasons.empty()             ? "it has no orders"
                                                : fmt::to_string(fmt::join(reasons, "; "));
}

} // namespace

std::vector<HandStatus> handStatuses(const Simulation& simulation, std::size_t most)
{
    if (!hasFarm(simulation.engine()) || farmOf(simulation.engine()).plan.hand == kNoSpecies)
        return {};
    const SpeciesId species = farmOf(simulation.engine()).plan.hand;
    std::vector<std::pair<HandStatus, CreatureRef>> hands;
    for (const std::unique_ptr<Engine>& engine : simulation.engines())
        forEachOf(*engine, species, [&](CreatureRef who, const Creature& hand) {
            hands.push_back(
                {{hand.id, engine->world.floor, hand.cell, static_cast<int>(hand.recentRules & 0xff) - 1},
                 who});
        });
    std::ranges::sort(hands, {}, [](const auto& hand) { return hand.first.id; });
    hands.resize(std::min(hands.size(), most));

    const std::vector<Rule>& rules = simulation.design()->species[species].rules;
    std::vector<HandStatus> statuses;
    for (auto& [status, who] : hands) {
        if (status.rule < 0 || (rules[status.rule].group.empty() && writesOf(rules[status.rule]) == 0))
            explainIdleness(*simulation.engines()[status.floor], who, status);
        statuses.push_back(std::move(status));
    }
    return statuses;
}

} // namespace warren
