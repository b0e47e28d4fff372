#include "core/farm/errands.h"

#include "core/engine/compiler.h"
#include "core/farm/chores.h"
#include "core/farm/gauges.h"
#include "core/farm/keys.h"
#include "core/farm/zones.h"

namespace warren {
namespace {

/// What `above` or `below` is compared with.
std::optional<Things> countedBy(const Engine& engine, const Clause& chore)
{
    const Design& design = *engine.design;
    switch (choreOf(chore)) {
    case Chore::Harvest:
    case Chore::Fetch:
    case Chore::Drop: return chore.things;
    case Chore::Sow: return thingsOf(design, chore.species);
    case Chore::Bait: return thingsOf(design, farmOf(engine).plan.bait);
    case Chore::Hire: return thingsOf(design, farmOf(engine).plan.hand);
    default: return {};
    }
}

Errand& addErrand(Engine& engine, const Clause& clause)
{
    FarmWork& work = beginWork(engine);
    Errand& errand =
        work.errands.emplace_back(Errand{clause, static_cast<int>(work.errands.size()), clause.owner});
    if (isChore(clause)) {
        errand.task = {choreOf(clause), clause.things, clause.species, clause.amount};
        errand.counted = countedBy(engine, clause);
    }
    return errand;
}

/// It is about the whole farm, whichever floor it is asked on.
bool spansFloors(const Errand& errand)
{
    return !isChore(errand.clause) || errand.task.chore == Chore::Hire;
}

std::int64_t readingOf(const Engine& engine, const Errand& errand)
{
    if (!isChore(errand.clause))
        return readGauge(engine, errand.clause, kNowhere);
    if (!errand.counted || !errand.zone)
        return 0;
    return spansFloors(errand) ? countStanding(engine, *errand.counted, "")
                               : countStanding(engine, *errand.counted, *errand.zone);
}

} // namespace

FarmWork& beginWork(Engine& engine)
{
    const bool isNew = !hasFarm(engine);
    FarmWork& work = farmOf(engine);
    if (isNew)
        work.plan =
            farmPlanOf(*engine.design) ? *farmPlanOf(*engine.design) : FarmPlan{.food = SpeciesSet().set()};
    return work;
}

void enrolErrand(Step& step, Compiler& compiler)
{
    const Rule& rule = *compiler.rule();
    Errand& errand = addErrand(compiler.engine(), *step.clause);
    errand.plain = step.clause == &rule.actions.front() && rule.tests.empty() && rule.pattern.empty() &&
                   !rule.target && rule.chance == kCertain;
    if (!step.tests.empty()) {
        errand.delivery = step.tests.front().amount;
        farmOf(compiler.engine()).errands[errand.delivery].plain = errand.plain;
    }
    step.amount = errand.index;
}

void enrolTrades(Engine& engine)
{
    FarmWork& work = farmOf(engine);
    work.trades.resize(engine.populations.size());
    for (const Population& population : engine.populations) {
        const auto columnNamed = [&](std::string_view name) {
            const std::size_t column = population.species->column(name);
            return column < population.columns ? static_cast<int>(column) : kNoColumn;
        };
        const auto isItsChore = [&](const Errand& one) {
            return one.worker == population.id && isChore(one.clause);
        };
        if (std::ranges::none_of(work.errands, isItsChore))
            continue;
        work.workers.push_back(population.id);
        Trade& trade = work.trades[population.id] = {columnNamed(kErrandColumn), columnNamed(kLoadColumn)};
        if (engine.design->scenario.floorCount() == 1)
            continue;
        trade.goUp = static_cast<int>(work.errands.size());
        for (const Chore chore : {Chore::GoUp, Chore::GoDown})
            addErrand(engine,
                      {.word = &wordOf(chore), .owner = population.id, .kind = static_cast<int>(chore)});
    }
}

void locateErrands(Engines floors)
{
    for (const std::unique_ptr<Engine>& engine : floors) {
        for (Errand& errand : farmOf(*engine).errands) {
            errand.zone = zoneNamed(*engine, errand.clause.name);
            const int floor = spansFloors(errand) || !errand.zone ? 0 : errand.zone->floor;
            errand.site = &farmOf(*floors[floor]).errands[errand.index];
        }
    }
}

void surveyErrands(Engines floors)
{
    for (const std::unique_ptr<Engine>& engine : floors) {
        for (Errand& errand : farmOf(*engine).errands) {
            errand.hands = 0;
            errand.reading = errand.site == &errand ? readingOf(*engine, errand) : 0;
        }
    }
    for (const std::unique_ptr<Engine>& engine : floors) {
        FarmWork& work = farmOf(*engine);
        for (const SpeciesId species : work.workers)
            forEachOf(*engine, species, [&](CreatureRef who, const Creature& creature) {
                if (const int kept = workerOf(*engine, who, creature).kept; kept != kNoErrand)
                    ++work.errands[kept].site->hands;
            });
    }
}

} // namespace warren
