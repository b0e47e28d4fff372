#include "core/sim/farm.h"

#include "core/sim/farm_work.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace warren {
namespace {

FarmWork& workOf(Engine& engine)
{
    if (!engine.farm) {
        engine.farm = std::make_shared<FarmWork>();
        if (engine.design->scenario.farm)
            engine.farm->plan = *engine.design->scenario.farm;
    }
    return *engine.farm;
}

void found(Engine& engine)
{
    const FarmPlan& plan = engine.farm->plan;
    World& world = engine.world;
    world.farm = {.founded = true,
                  .stock = plan.stock,
                  .recentYields = std::vector<std::int32_t>(kYieldTicks),
                  .zones = plan.zones,
                  .known = plan.known};
    for (const Rect& area : plan.barred)
        forEachCell(area.within(world.size()), [&](Point cell) {
            if (world.terrain[cell] == Terrain::Door)
                setBarred(engine, cell, true);
        });
}

/// What `above`, `below` or `standing` is compared with.
std::optional<Things> countedBy(const Engine& engine, const Clause& clause)
{
    if (clause.op == Op::Gauge)
        return static_cast<Gauge>(clause.mark) == Gauge::Standing ? std::optional(clause.things)
                                                                  : std::nullopt;
    const Design& design = *engine.design;
    switch (static_cast<Chore>(clause.mark)) {
    case Chore::Harvest:
    case Chore::Fetch: return clause.things;
    case Chore::Sow: return thingsOf(design, clause.species);
    case Chore::Bait: return thingsOf(design, engine.farm->plan.bait);
    case Chore::Hire: return thingsOf(design, engine.farm->plan.hand);
    default: return {};
    }
}

void markPlainErrands(Engine& engine)
{
    for (const Population& population : engine.populations)
        for (const CompiledRule& rule : population.program.rules)
            if (rule.actions.front().op == Op::Chore)
                engine.farm->errands[rule.actions.front().mark].plain =
                    rule.tests.empty() && !rule.target && rule.unluckyFrom == kAlwaysLucky;
}

/// Since it asked, it has moved up by the few before it that left the band, so the search starts there.
Creature* workerIn(std::vector<Creature>& band, const ChoreRequest& request)
{
    for (std::size_t back = 0; back < band.size(); ++back)
        if (Creature& one = band[(request.slot + band.size() - back) % band.size()]; one.id == request.worker)
            return &one;
    return nullptr;
}

void settleRequest(Engine& engine, const ChoreRequest& request)
{
    Errand& errand = engine.farm->errands[request.errand];
    Creature* const worker = workerIn(engine.world.herds[errand.worker][bandOf(request.from.y)], request);
    if (!worker || worker->has(Creature::Gone))
        return;
    Task carrying{.chore = Chore::Drop, .species = worker->carried};
    const Task& task = errand.task.chore == Chore::Drop ? carrying : errand.task;
    if (quotaRefusal(errand) != Refusal::None || refusalFor(engine, task, *worker) != Refusal::None ||
        refusalAt(engine, task, request.cell) != Refusal::None)
        return;
    doChore(engine, task, *worker, request.cell);
    errand.standing += task.chore == Chore::Harvest || task.chore == Chore::Fetch ? -1 : 1;
}

void settleRequests(Engine& engine)
{
    FarmWork& work = *engine.farm;
    work.settling.clear();
    for (std::vector<ChoreRequest>& requests : work.requests) {
        work.settling.insert(work.settling.end(), requests.begin(), requests.end());
        requests.clear();
    }
    std::ranges::sort(work.settling, {},
                      [](const ChoreRequest& request) { return std::pair(request.worker, request.errand); });
    for (const ChoreRequest& request : work.settling)
        settleRequest(engine, request);
    if (!work.settling.empty())
        engine.addUp();
}

std::int64_t countPlants(const Engine& engine, SpeciesId plant, bool ripeOnly, const ZoneCells& zone)
{
    const Rect bounds = zone.bounds;
    std::int64_t count = 0;
    for (int y = bounds.y; y < bounds.y + bounds.height; ++y) {
        for (int x = bounds.x; x < bounds.x + bounds.width; x += kWordBits) {
            const std::uint64_t bits = engine.populations[plant].cells.from({x, y}) & zone.cells.from({x, y});
            if (ripeOnly)
                forEachBit(bits, [&](int bit) { count += int{isRipe(engine.world, {x + bit, y})}; });
            else
                count += std::popcount(bits);
        }
    }
    return count;
}

} // namespace

std::int32_t enrolErrand(Engine& engine, const Clause& clause, SpeciesId worker)
{
    std::vector<Errand>& errands = workOf(engine).errands;
    Errand errand{.clause = clause,
                  .index = static_cast<int>(errands.size()),
                  .worker = worker,
                  .counted = countedBy(engine, clause)};
    if (clause.op == Op::Chore)
        errand.task = {static_cast<Chore>(clause.mark), clause.things, clause.species, clause.amount};
    if (errands.empty() || errands.back().worker != worker)
        engine.farm->workers.push_back(worker);
    errands.push_back(std::move(errand));
    return static_cast<std::int32_t>(errands.size()) - 1;
}

void startFarm(Engine& engine)
{
    const Design& design = *engine.design;
    Farm& farm = engine.world.farm;
    if (!engine.farm && !design.scenario.farm && !farm.founded)
        return;
    FarmWork& work = workOf(engine);
    if (!farm.founded)
        found(engine);
    farm.stock.resize(design.species.size());
    work.stock = std::reduce(farm.stock.begin(), farm.stock.end());
    work.yield = std::accumulate(farm.recentYields.begin(), farm.recentYields.end(), std::int64_t{0});
    work.requests.resize(bandCount(engine.world.size()));

    for (Population& population : engine.populations) {
        const bool crop = population.species->harvest > 0 && !population.species->absent;
        if (population.isPlant()) {
            work.crops.plants[population.id] = crop;
            continue;
        }
        if (crop)
            work.crops.fauna.push_back(population.id);
        if ((crop || work.plan.carries.includes(population.id)) && !population.occupancy.exists())
            population.occupancy = Occupancy(engine.world.size());
    }
    markPlainErrands(engine);
    mapZones(engine);
    assignFields(engine);
}

void mapZones(Engine& engine)
{
    FarmWork& work = *engine.farm;
    const Size size = engine.world.size();
    const auto map = [&](const Zone& zone) {
        ZoneCells& mapped = work.zones[zone.name] = {Bitboard(size)};
        Point least{size.width, size.height};
        Point most;
        for (const Rect& area : zone.areas)
            forEachCell(area.within(size), [&](Point cell) {
                mapped.cells.set(cell, true);
                least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
                most = {std::max(most.x, cell.x + 1), std::max(most.y, cell.y + 1)};
            });
        mapped.bounds = {least.x, least.y, std::max(0, most.x - least.x), std::max(0, most.y - least.y)};
    };
    std::erase_if(work.zones, [](const auto& entry) { return !entry.first.empty(); });
    if (work.zones.empty())
        map({"", {wholeOf(size)}});
    std::ranges::for_each(engine.world.farm.zones, map);
    for (Errand& errand : work.errands)
        errand.zone = zoneNamed(work, errand.clause.zone);
}

const ZoneCells* zoneNamed(const FarmWork& work, std::string_view name)
{
    const auto zone = work.zones.find(name);
    return zone == work.zones.end() ? nullptr : &zone->second;
}

std::int64_t countStanding(const Engine& engine, const Things& things, const ZoneCells& zone)
{
    const bool everywhere = &zone == &engine.farm->zones.begin()->second;
    std::int64_t count = 0;
    for (const SpeciesId plant : things.flora)
        count += everywhere && things.unripePlants[plant]
                     ? engine.living[plant]
                     : countPlants(engine, plant, !things.unripePlants[plant], zone);
    for (const SpeciesId species : things.fauna) {
        if (everywhere) {
            count += engine.living[species];
            continue;
        }
        for (const std::vector<Creature>& band : engine.world.herds[species])
            for (const Creature& creature : band)
                count += int{!creature.has(Creature::Gone) && zone.cells[creature.cell]};
    }
    return count;
}

std::int64_t readGauge(const Engine& engine, const Clause& gauge, Point cell)
{
    const FarmWork& work = *engine.farm;
    const ZoneCells* zone = zoneNamed(work, gauge.zone);
    switch (static_cast<Gauge>(gauge.mark)) {
    case Gauge::Stock: return work.stock;
    case Gauge::Yield: return work.yield;
    case Gauge::Inside: return zone && zone->cells[cell] ? 1 : 0;
    case Gauge::Standing: return zone ? countStanding(engine, gauge.things, *zone) : 0;
    }
    return 0;
}

bool gaugeHolds(const Engine& engine, const Step& test, Point cell)
{
    const Errand& errand = engine.farm->errands[test.mark];
    return meets(test.range, errand.counted ? errand.standing : readGauge(engine, errand.clause, cell));
}

void judgeGoal(Engine& engine)
{
    Farm& farm = engine.world.farm;
    const std::optional<Goal>& goal = engine.farm->plan.goal;
    const Creature* keeper = keeperOf(engine);
    farm.keeperCame |= keeper != nullptr;
    if (!goal || farm.wonAt >= 0)
        return;
    const Tick now = engine.world.tick;
    const bool met = keeper && std::ranges::all_of(goal->tests, [&](const Clause& test) {
                         return meets(test.range, readGauge(engine, test, keeper->cell));
                     });
    farm.metSince =
        !met ? -1 : std::max(farm.metSince < 0 ? now : farm.metSince, goal->untouched ? farm.touchedAt : 0);
    if (met && now - farm.metSince >= goal->holdFor &&
        Range{goal->from, engine.design->scenario.ticks}.contains(now))
        farm.wonAt = now;
}

void beginFarmTick(Engine& engine)
{
    engine.world.farm.keeperCame |= keeperOf(engine) != nullptr;
    std::vector<Errand>& errands = engine.farm->errands;
    for (Errand& errand : errands) {
        errand.crew = 0;
        if (errand.counted && engine.living[errand.worker] > 0)
            errand.standing = errand.zone ? countStanding(engine, *errand.counted, *errand.zone) : 0;
    }
    for (const SpeciesId species : engine.farm->workers)
        for (const std::vector<Creature>& band : engine.world.herds[species])
            for (const Creature& worker : band)
                if (const int kept = errandOf(worker);
                    kept >= 0 && kept < std::ssize(errands) && !worker.has(Creature::Gone))
                    ++errands[kept].crew;
}

void endFarmTick(Engine& engine)
{
    engine.farm->yield -= std::exchange(engine.world.farm.recentYields[engine.now % kYieldTicks], 0);
    settleRequests(engine);
    surveyFields(engine);
    judgeGoal(engine);
}

} // namespace warren
