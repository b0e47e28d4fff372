#include "core/farm/play/obstacles.h"

#include "core/engine/senses.h"
#include "core/farm/chores.h"
#include "core/farm/goals.h"
#include "core/farm/keys.h"
#include "core/farm/orders.h"
#include "core/farm/play/refusals.h"
#include "core/farm/zones.h"

#include <fmt/format.h>

namespace warren {
namespace {

/// Works out the obstacles of one chore. Each part gives a sentence or nothing.
class Obstacles {
public:
    Obstacles(const Engine& engine, const Errand& errand)
        : errand_(*errand.site), chore_(errand.task.chore),
          engine_(*engine.floors[errand.zone ? errand.zone->floor : 0]), work_(farmOf(engine_)),
          design_(*engine.design), counted_(errand.counted.value_or(Things{})),
          place_(errand.clause.name.empty() ? "on this floor" : "in " + errand.clause.name)
    {
    }

    std::string first() const
    {
        for (const auto part : {&Obstacles::ofWording, &Obstacles::ofErrand, &Obstacles::ofGround,
                                &Obstacles::ofWay, &Obstacles::ofHands})
            if (std::string sentence = (this->*part)(); !sentence.empty())
                return sentence;
        return {};
    }

private:
    bool hasOrderTo(Chore chore, auto suits) const
    {
        return std::ranges::any_of(work_.errands, [&](const Errand& other) {
            return other.worker == errand_.worker && isChore(other.clause) && other.task.chore == chore &&
                   suits(other);
        });
    }

    bool anyOf(const Things& allowed) const
    {
        return std::ranges::any_of(
            design_.listed, [&](SpeciesId id) { return counted_.includes(id) && allowed.includes(id); });
    }

    bool hasStore() const
    {
        return work_.plan.store.empty() || std::ranges::any_of(engine_.floors, [](const auto& floor) {
                   return !landmarksFor(*floor, Chore::Haul).empty();
               });
    }

    std::string names() const { return spokenNames(design_, counted_); }

    std::string ofWording() const
    {
        if (const FarmMilestone* milestone = milestoneBefore(engine_, chore_))
            return fmt::format("The milestone {} opens this chore.", milestone->name);
        if (isLearntByHand(chore_) && !booksOf(engine_).knows(chore_))
            return fmt::format("You have yet to {} by hand.", wordOf(chore_).name());
        if (!errand_.zone)
            return fmt::format("There is no zone named {}.", errand_.clause.name);
        if ((chore_ == Chore::Harvest || chore_ == Chore::Sow) && !anyOf(work_.crops))
            return fmt::format("No {} is a crop.", names());
        if (chore_ == Chore::Harvest && !hasStore())
            return fmt::format("There is no {} to haul it to.", work_.plan.store);
        if (chore_ == Chore::Fetch && !anyOf(work_.plan.carries))
            return fmt::format("No {} can be picked up.", names());
        return {};
    }

    /// Fetching and putting down need each other.
    std::string ofErrand() const
    {
        const auto isAlone = [](const Errand& other) {
            return other.task.things.meant.none() && other.map >= 0;
        };
        const auto keepsIt = [](const Errand& other) { return other.delivery == kNoErrand; };
        if (chore_ == Chore::Drop && isAlone(errand_) && !hasOrderTo(Chore::Fetch, keepsIt))
            return "No order picks anything up for it.";
        if (chore_ != Chore::Fetch)
            return {};
        if (keepsIt(errand_))
            return hasOrderTo(Chore::Drop, isAlone) ? "" : "It names no zone to carry them to.";
        const Errand& delivery = work_.errands[errand_.delivery];
        return delivery.zone == errand_.zone ? "It carries them to the zone that they are in."
                                             : Obstacles(engine_, delivery).first();
    }

    std::string ofGround() const
    {
        if (chore_ == Chore::Sow && groundFor(errand_.task.species) == 0)
            return fmt::format("No {} can grow {}.", names(), place_);
        if (chore_ == Chore::Sow &&
            booksOf(engine_).stock[errand_.task.species] < priceOf(engine_, errand_.task) &&
            errand_.reading < errand_.clause.range.max)
            return fmt::format("There is no {} in stock to sow.", names());
        if (chore_ == Chore::Drop && errand_.map >= 0 && !map().steps.empty() && map().sources == 0)
            return fmt::format("There is no floor {}.", place_);
        if (!takes(chore_) || errand_.zone->isWholeFloor)
            return {};
        const Things& things = errand_.task.things;
        const auto sowsIt = [&](const Errand& other) { return things.includes(other.task.species); };
        const Errand* const to = deliverySite();
        const bool isSupplied = to && (to->hands > 0 || to->reading >= to->clause.range.max);
        if (countStanding(engine_, counted_, *errand_.zone) == 0 && !hasOrderTo(Chore::Sow, sowsIt) &&
            !isSupplied &&
            engine_.world[kFarm].zones[errand_.zone - work_.zones.data()].picked.entries.empty())
            return fmt::format("There is no {} {}.", names(), place_);
        if (const int left = errand_.clause.range.min;
            things.fauna.empty() && things.flora.size() == 1 && errand_.reading <= left)
            if (const int ground = groundFor(things.flora.front()); ground <= left)
                return fmt::format("There is ground for only {} {} {}, and it leaves {}.", ground, names(),
                                   place_, left);
        return {};
    }

    std::string ofWay() const
    {
        if (livingOf(engine_, errand_.worker) == 0)
            return chore_ == Chore::Hire ? "Hire the first farmhand yourself." : "There are no farmhands.";
        if (errand_.map < 0 || errand_.zone->isWholeFloor)
            return {};
        bool isReached = map().sources == 0;
        for (const std::unique_ptr<Engine>& floor : engine_.floors)
            forEachOf(*floor, errand_.worker, [&](CreatureRef, const Creature& hand) {
                isReached =
                    isReached ||
                    wayTo(*floor, farmOf(*floor).errands[errand_.index], {hand}).refusal != Refusal::NoWay;
            });
        return isReached ? "" : fmt::format("No farmhand has a way to the work {}.", place_);
    }

    /// Harvesting and sowing are never done, so they can keep other work waiting for ever.
    std::string ofHands() const
    {
        const Errand& wanted = deliverySite() ? *deliverySite() : errand_;
        if ((chore_ != Chore::Fetch && chore_ != Chore::Bait) || errand_.hands + wanted.hands > 0 ||
            map().sources == 0 || wanted.reading >= wanted.clause.range.max)
            return {};
        std::int64_t busy = 0;
        for (const Errand& other : work_.errands)
            if (other.worker == errand_.worker &&
                (other.index < errand_.index || other.task.chore == Chore::Haul))
                busy += other.site->hands;
        return busy < livingOf(engine_, errand_.worker)
                   ? ""
                   : "The orders above it keep every farmhand busy. Move it up, or hire more.";
    }

    const DistanceMap& map() const { return engine_.world[kFarm].maps[errand_.map]; }

    const Errand* deliverySite() const
    {
        return errand_.delivery == kNoErrand ? nullptr : work_.errands[errand_.delivery].site;
    }

    int groundFor(SpeciesId plant) const
    {
        if (errand_.zone->isWholeFloor)
            return INT32_MAX;
        return warren::groundFor(engine_, plant,
                                 engine_.world[kFarm].zones[errand_.zone - work_.zones.data()].areas);
    }

    const Errand& errand_;
    Chore chore_;
    const Engine& engine_; // That of its zone.
    const FarmWork& work_;
    const Design& design_;
    Things counted_;
    std::string place_;
};

/// A test of a zone or a crop that there is not.
std::string obstacleAmong(std::span<const Clause> tests, const Engine& engine)
{
    for (const Clause& test : tests) {
        if (isGauge(test) && !zoneNamed(engine, test.name))
            return fmt::format("There is no zone named {}.", test.name);
        if (isGauge(test) && test.species != kNoSpecies && !farmOf(engine).crops.includes(test.species))
            return fmt::format("No {} is a crop.", spokenName(*engine.design, test.species));
        if (std::string inner = obstacleAmong(test.clauses, engine); !inner.empty())
            return inner;
    }
    return {};
}

} // namespace

std::vector<OrderStatus> orderStatuses(const Simulation& simulation)
{
    const Engine& engine = simulation.engine();
    if (!hasFarm(engine) || farmOf(engine).plan.hand == kNoSpecies)
        return {};
    const FarmWork& work = farmOf(engine);
    const Population& hands = engine.populations[work.plan.hand];
    std::vector<OrderStatus> statuses;
    for (const CompiledRule& rule : hands.program.rules) {
        const Step& first = rule.actions.front();
        if (!isChore(*first.clause) || hands.species->rules[rule.index].group != work.plan.orders)
            continue;
        const Errand& errand = work.errands[first.amount];
        const std::int64_t delivering =
            errand.delivery == kNoErrand ? 0 : work.errands[errand.delivery].site->hands;
        const std::string ofTests = obstacleAmong(hands.species->rules[rule.index].tests, engine);
        statuses.push_back({rule.index, errand.site->hands + delivering,
                            ofTests.empty() ? Obstacles(engine, errand).first() : ofTests});
    }
    return statuses;
}

int groundFor(const Engine& floor, SpeciesId plant, std::span<const Rect> areas)
{
    int cells = 0;
    for (const Rect& area : areas)
        forEachCell(area, [&](Point cell) {
            cells += int{suits(floor, floor.populations[plant], cell) &&
                         refusalAt(floor, {.chore = Chore::Sow, .species = plant}, cell) != Refusal::Tough};
        });
    return cells;
}

} // namespace warren
