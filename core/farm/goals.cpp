#include "core/farm/goals.h"

#include "core/farm/gauges.h"
#include "core/farm/keeper.h"
#include "core/sim/changes.h"

namespace warren {
namespace {

std::span<const FarmMilestone> milestonesToCome(const Engine& engine)
{
    const std::span all(farmOf(engine).plan.milestones);
    return all.subspan(std::min(all.size(), booksOf(engine).reachedAt.size()));
}

/// Brings `metSince` up to date.
bool isAchieved(const Engine& engine, const Objective& objective, Tick& metSince)
{
    const Tick now = engine.world.tick;
    const bool met = std::ranges::all_of(
        objective.tests, [&](const Clause& test) { return meets(test.range, readTest(engine, test)); });
    metSince =
        !met ? -1
             : std::max(metSince < 0 ? now : metSince, objective.untouched ? booksOf(engine).touchedAt : 0);
    return met && now - metSince >= objective.holdFor;
}

void keepScore(Engine& engine)
{
    const FarmPlan& plan = farmOf(engine).plan;
    Score& score = booksOf(engine).score;
    score.ticks = engine.world.tick;
    if (plan.hand == kNoSpecies)
        return;
    score.farmhands = std::max(score.farmhands, static_cast<std::int32_t>(livingOf(engine, plan.hand)));
    const auto orders = std::ranges::count_if(engine.design->species[plan.hand].rules, [&](const Rule& rule) {
        return !rule.disabled && !rule.group.empty() && rule.group == plan.orders;
    });
    score.orders = std::max(score.orders, static_cast<std::int32_t>(orders));
}

} // namespace

const FarmMilestone* nextMilestone(const Engine& engine)
{
    const std::span toCome = milestonesToCome(engine);
    return toCome.empty() ? nullptr : toCome.data();
}

const FarmMilestone* milestoneBefore(const Engine& engine, Chore chore)
{
    for (const FarmMilestone& milestone : milestonesToCome(engine))
        if ((milestone.allows & bitOf(chore)) != 0)
            return &milestone;
    return nullptr;
}

std::int64_t readTest(const Engine& engine, const Clause& test)
{
    if (static_cast<Gauge>(test.kind) != Gauge::Inside)
        return readGauge(engine, test, kNowhere);
    const Keeper keeper = keeperOf(engine);
    return keeper ? readGauge(*keeper.floor, test, keeper->cell) : 0;
}

void judgeFarm(Engine& engine)
{
    Farm& books = booksOf(engine);
    const FarmPlan& plan = farmOf(engine).plan;
    const Tick now = engine.world.tick;
    const bool hasKeeper = livingOf(engine, plan.keeper) > 0;
    books.keeperCame |= hasKeeper;
    if (books.wonAt < 0)
        keepScore(engine);
    if (plan.goal && books.wonAt < 0) {
        if (!hasKeeper)
            books.metSince = -1;
        else if (isAchieved(engine, *plan.goal, books.metSince) &&
                 Range{plan.goal->from, engine.design->scenario.ticks}.contains(now))
            books.wonAt = now;
    }
    if (const FarmMilestone* next = nextMilestone(engine);
        next && isAchieved(engine, *next, books.nextMetSince)) {
        books.reachedAt.push_back(now);
        books.nextMetSince = -1;
        for (const Change& change : next->changes)
            applyChange(engine.floors, change);
    }
}

} // namespace warren
