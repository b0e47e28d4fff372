#include "core/farm/play/farm_report.h"

#include "core/farm/chores.h"
#include "core/farm/gauges.h"
#include "core/farm/goals.h"
#include "core/farm/keeper.h"
#include "core/farm/play/danger.h"
#include "core/farm/play/ledger.h"
#include "core/farm/play/refusals.h"

#include <fmt/format.h>

#include <algorithm>

namespace warren {
namespace {

bool isOffered(const Engine& engine, Chore chore, const Creature& keeper)
{
    if (!isKeepers(chore) || milestoneBefore(engine, chore))
        return false;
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
    case Chore::GoUp:
    case Chore::GoDown:
        return std::ranges::any_of(
            engine.stairs, [&](Point cell) { return refusalAt(engine, {chore}, cell) == Refusal::None; });
    default: return true;
    }
}

std::vector<Offer> offersFor(const Simulation& simulation, std::optional<Point> cell)
{
    const Keeper keeper = keeperOf(simulation.engine());
    std::vector<Offer> offers;
    for (int index = 0; keeper && index < kChores; ++index) {
        const auto chore = static_cast<Chore>(index);
        if (!isOffered(*keeper.floor, chore, keeper.worker().self))
            continue;
        const NextMove next = nextMoveFor(simulation, {chore, kNoSpecies, cell}, false);
        offers.push_back({chore, next.object,
                          priceOf(*keeper.floor, {.chore = chore, .species = next.object}),
                          whyRefused(next.refusal, next.move, next.object, *simulation.design())});
    }
    return offers;
}

/// What a test's figures are of.
std::string subjectOf(const Clause& test, const Design& design)
{
    const std::string crop = spokenName(design, test.species);
    switch (static_cast<Gauge>(test.kind)) {
    case Gauge::Stock: return crop.empty() ? "Stock" : crop + " in stock:";
    case Gauge::Yield: return crop.empty() ? "Yield" : fmt::format("Yield of {}:", crop);
    case Gauge::Each: return fmt::format("From each {}:", crop.empty() ? "harvest" : crop);
    default:
        return fmt::format("{}{}:", spokenNames(design, test.things),
                           test.name.empty() ? "" : " in " + test.name);
    }
}

GoalLine lineOf(const Engine& engine, const Clause& test)
{
    const std::int64_t reading = readTest(engine, test);
    const Range range = test.range;
    const bool met = meets(range, reading);
    if (static_cast<Gauge>(test.kind) == Gauge::Inside)
        return {"Reach " + test.name, met, met ? 1. : 0.};
    const bool isTarget = range.max == INT32_MAX && static_cast<Gauge>(test.kind) != Gauge::Standing;
    const std::string figures = isTarget                 ? fmt::format("{} of {}", reading, range.min)
                                : range.max == INT32_MAX ? fmt::format("{} (at least {})", reading, range.min)
                                : range.min == 0
                                    ? fmt::format("{} (at most {})", reading, range.max)
                                    : fmt::format("{} ({} to {})", reading, range.min, range.max);
    return {fmt::format("{} {}", subjectOf(test, *engine.design), figures), met,
            met                   ? 1
            : reading < range.min ? static_cast<double>(reading) / range.min
                                  : range.max / static_cast<double>(reading)};
}

std::vector<GoalLine> linesOf(const Engine& engine, const Objective& objective, Tick metSince)
{
    std::vector<GoalLine> lines;
    lines.reserve(objective.tests.size() + 2);
    for (const Clause& test : objective.tests)
        lines.push_back(lineOf(engine, test));
    const Tick held = metSince < 0 ? 0 : std::min(engine.world.tick - metSince, objective.holdFor);
    if (objective.holdFor > 0)
        lines.push_back(
            {fmt::format("Keep it up{} for {} {}ticks", objective.untouched ? ", hands off," : "",
                         fmt::group_digits(held == objective.holdFor ? held : objective.holdFor - held),
                         held > 0 && held < objective.holdFor ? "more " : ""),
             held == objective.holdFor, static_cast<double>(held) / objective.holdFor});
    return lines;
}

std::vector<GoalLine> goalLinesOf(const Engine& engine)
{
    const std::optional<Goal>& goal = farmOf(engine).plan.goal;
    if (const FarmMilestone* next = nextMilestone(engine); !goal)
        return next ? linesOf(engine, *next, booksOf(engine).nextMetSince) : std::vector<GoalLine>();
    std::vector<GoalLine> lines = linesOf(engine, *goal, booksOf(engine).metSince);
    if (const Tick now = engine.world.tick; goal->from > 0)
        lines.push_back({fmt::format("Last until tick {}", goal->from), now >= goal->from,
                         std::min(1., static_cast<double>(now) / goal->from)});
    return lines;
}

std::vector<Good> goodsOf(const Engine& engine)
{
    const Farm& books = booksOf(engine);
    std::vector<Good> goods;
    for (const SpeciesId id : engine.design->listed)
        if (stockOf(books, id) > 0 ||
            ledgerEntry(engine.floors.front()->world.census, Account::Harvested, id) > 0)
            goods.push_back({id, stockOf(books, id), books.yields.of(id).amount});
    return goods;
}

std::vector<Load> loadsOn(const Engine& floor)
{
    std::vector<Load> loads;
    for (const SpeciesId species : {farmOf(floor).plan.keeper, farmOf(floor).plan.hand})
        if (species != kNoSpecies)
            forEachOf(floor, species, [&](CreatureRef, const Creature& carrier) {
                if (carrier.carried != kNoSpecies)
                    loads.push_back({carrier.id, carrier.carried});
            });
    return loads;
}

std::vector<Point> dangerNear(const Engine& floor, Point keeper)
{
    constexpr int kReach = kDangerShownWithin;
    std::vector<Point> cells;
    forEachDangerousCell(floor, {keeper.x - kReach, keeper.y - kReach, 2 * kReach + 1, 2 * kReach + 1},
                         [&](Point cell, SpeciesId) {
                             if (std::ranges::count(cells, cell) == 0)
                                 cells.push_back(cell);
                         });
    return cells;
}

} // namespace

std::vector<Zone> zoneNamesOn(const Simulation& simulation)
{
    std::vector<Zone> zones;
    for (const std::unique_ptr<Engine>& floor : simulation.engines())
        for (const Zone& zone : floor->world[kFarm].zones)
            zones.push_back({zone.name});
    return zones;
}

FarmReport reportOn(const Simulation& simulation, Rect inView)
{
    const Engine& engine = simulation.engine();
    FarmReport report{engine.design, simulation.tick(), outcomeOf(simulation), keeperCell(simulation)};
    if (!hasFarm(engine))
        return report;
    const Farm& books = booksOf(engine);
    const Keeper keeper = keeperOf(engine);
    report.keeperFloor = keeper ? keeper.floor->world.floor : 0;
    report.keeperDied = books.keeperCame && !keeper;
    report.threat = threatToKeeper(simulation);
    report.stock = stockOf(books);
    report.yield = books.yields.of().amount;
    report.goods = goodsOf(engine);
    report.hands = livingOf(engine, farmOf(engine).plan.hand);
    report.goal = goalLinesOf(engine);
    report.reachedAt = books.reachedAt;
    report.reachedAt.resize(std::min(books.reachedAt.size(), farmOf(engine).plan.milestones.size()));
    report.score = books.score;
    report.offers = offersFor(simulation, {});
    report.deeds = books.deeds;
    report.allZones = zoneNamesOn(simulation);
    report.floor = engine.world.floor;
    report.loads = loadsOn(engine);
    if (keeper.floor == &engine)
        report.danger = dangerNear(engine, keeper->cell);
    report.zones = engine.world[kFarm].zones;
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

} // namespace warren
