#include "core/farm/work.h"
#include "core/engine/compiler.h"
#include "core/farm/plan.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace warren {
namespace {

FarmWork& workWithPlan(Engine& engine)
{
    const bool isNew = !hasFarm(engine);
    FarmWork& work = farmOf(engine);
    if (const FarmPlan* plan = farmPlanOf(*engine.design); plan && isNew)
        work.plan = *plan;
    return work;
}

void found(Engine& engine)
{
    const FarmPlan& plan = farmOf(engine).plan;
    World& world = engine.world;
    const bool isFarmed = world.floor == 0;
    world.make(kFarm) = {.founded = true,
                         .stock = isFarmed ? plan.stock : std::vector<std::int64_t>(),
                         .recentYields = std::vector<std::int32_t>(kYieldTicks),
                         .zones = plan.zones,
                         .known = plan.known};
    for (const Rect& area : isFarmed ? std::span(plan.barred) : std::span<const Rect>())
        forEachCell(area.within(world.size()), [&](Point cell) {
            if (world.terrain[cell] == Terrain::Door)
                setLock(engine, cell, Lock::Shut);
        });
}

/// What `above`, `below` or `standing` is compared with.
std::optional<Things> countedBy(const Engine& engine, const Clause& clause)
{
    if (isGauge(clause))
        return static_cast<Gauge>(clause.kind) == Gauge::Standing ? std::optional(clause.things)
                                                                  : std::nullopt;
    const Design& design = *engine.design;
    switch (static_cast<Chore>(clause.kind)) {
    case Chore::Harvest:
    case Chore::Fetch: return clause.things;
    case Chore::Sow: return thingsOf(design, clause.species);
    case Chore::Bait: return thingsOf(design, farmOf(engine).plan.bait);
    case Chore::Hire: return thingsOf(design, farmOf(engine).plan.hand);
    default: return {};
    }
}

/// Since it asked, it has moved up by the few before it that left the band, so the search starts there.
Creature* workerIn(Band& band, const ChoreRequest& request)
{
    for (std::size_t back = 0; back < band.size(); ++back)
        if (Creature& one = band[(request.slot + band.size() - back) % band.size()]; one.id == request.worker)
            return &one;
    return nullptr;
}

void settleRequest(Engine& engine, const ChoreRequest& request)
{
    Errand& errand = farmOf(engine).errands[request.errand];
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
    FarmWork& work = farmOf(engine);
    work.settling.clear();
    for (std::vector<ChoreRequest>& requests : work.requests) {
        work.settling.insert(work.settling.end(), requests.begin(), requests.end());
        requests.clear();
    }
    const std::uint64_t key = keyed(keyed(4, engine.world.randomKey()), engine.now);
    std::ranges::sort(work.settling, {}, [key](const ChoreRequest& request) {
        return std::pair(keyed(key, request.worker), request.errand);
    });
    for (const ChoreRequest& request : work.settling)
        settleRequest(engine, request);
    if (!work.settling.empty())
        engine.addUp();
}

std::int64_t countPlants(const Engine& engine, SpeciesId plant, const Things& things, const ZoneCells& zone)
{
    const bool isPicky = !things.unripePlants[plant] || things.states.contains(plant);
    if (!isPicky && &zone == &farmOf(engine).zones.begin()->second)
        return engine.living[plant];
    const auto matches = [&](Point cell) {
        return (things.unripePlants[plant] || isRipe(engine, cell)) &&
               things.matchesIn(plant, plantOn(engine, cell, false).state);
    };
    const Rect bounds = zone.bounds;
    std::int64_t count = 0;
    for (int y = bounds.y; y < bounds.y + bounds.height; ++y) {
        for (int x = bounds.x; x < bounds.x + bounds.width; x += kWordBits) {
            const std::uint64_t bits =
                engine.populations[plant].board.from(Point{x, y}) & zone.cells.from(Point{x, y});
            if (isPicky)
                forEachBit(bits, [&](int bit) { count += int{matches({x + bit, y})}; });
            else
                count += std::popcount(bits);
        }
    }
    return count;
}

} // namespace

void enrolErrand(Step& step, Compiler& compiler)
{
    const Clause& clause = *step.clause;
    const Rule& rule = *compiler.rule();
    FarmWork& work = workWithPlan(compiler.engine());
    Errand errand;
    errand.clause = clause;
    errand.index = static_cast<int>(work.errands.size());
    errand.worker = clause.owner;
    errand.plain = &clause == &rule.actions.front() && rule.tests.empty() && rule.pattern.empty() &&
                   !rule.target && rule.chance == kCertain;
    errand.counted = countedBy(compiler.engine(), clause);
    if (isChore(clause)) {
        errand.task.chore = static_cast<Chore>(clause.kind);
        errand.task.things = clause.things;
        errand.task.species = clause.species;
        errand.task.meal = clause.amount;
        errand.task.mostEnergy = compiler.population().species->maxEnergy;
    }
    if (work.workers.empty() || work.workers.back() != clause.owner)
        work.workers.push_back(clause.owner);
    step.amount = errand.index;
    work.errands.push_back(std::move(errand));
}

void startFarm(Engine& engine)
{
    const Design& design = *engine.design;
    if (!hasFarm(engine) && !farmPlanOf(design) && !engine.world.has(kFarm))
        return;
    FarmWork& work = workWithPlan(engine);
    if (!engine.world.has(kFarm))
        found(engine);
    Farm& farm = engine.world.make(kFarm);
    farm.stock.resize(design.species.size());
    work.stock = std::reduce(farm.stock.begin(), farm.stock.end());
    work.yield = std::accumulate(farm.recentYields.begin(), farm.recentYields.end(), std::int64_t{0});
    work.requests.resize(bandCount(engine.world.size()));

    for (Population& population : engine.populations) {
        const bool crop = harvestOf(*population.species) > 0 && !population.species->absent;
        if (population.isPlant()) {
            work.crops.plants[population.id] = crop;
            continue;
        }
        if (crop)
            work.crops.fauna.push_back(population.id);
        if (crop || work.plan.carries.includes(population.id))
            engine.keepListed(population.id);
    }
    mapZones(engine);
    assignMaps(engine);
}

void mapZones(Engine& engine)
{
    FarmWork& work = farmOf(engine);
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
    std::ranges::for_each(engine.world[kFarm].zones, map);
    for (Errand& errand : work.errands)
        errand.zone = zoneNamed(work, errand.clause.name);
}

const ZoneCells* zoneNamed(const FarmWork& work, std::string_view name)
{
    const auto zone = work.zones.find(name);
    return zone == work.zones.end() ? nullptr : &zone->second;
}

std::int64_t countStanding(const Engine& engine, const Things& things, const ZoneCells& zone)
{
    const bool everywhere = &zone == &farmOf(engine).zones.begin()->second;
    std::int64_t count = 0;
    for (const SpeciesId plant : things.flora)
        count += countPlants(engine, plant, things, zone);
    for (const SpeciesId species : things.fauna) {
        if (everywhere && !things.states.contains(species)) {
            count += engine.living[species];
            continue;
        }
        for (const Band& band : engine.world.herds[species])
            for (const Creature& creature : band)
                count += int{!creature.has(Creature::Gone) && zone.cells[Point(creature.cell)] &&
                             things.matchesIn(species, creature.state)};
    }
    return count;
}

std::int64_t readGauge(const Engine& engine, const Clause& gauge, Point cell)
{
    const FarmWork& work = farmOf(engine);
    const ZoneCells* zone = zoneNamed(work, gauge.name);
    switch (static_cast<Gauge>(gauge.kind)) {
    case Gauge::Stock: return work.stock;
    case Gauge::Yield: return work.yield;
    case Gauge::Inside: return zone && zone->cells[cell] ? 1 : 0;
    case Gauge::Standing: return zone ? countStanding(engine, gauge.things, *zone) : 0;
    }
    return 0;
}

bool gaugeHolds(const Turn& turn, const Step& test, const Subject& subject)
{
    const Engine& engine = turn.engine;
    const Errand& errand = farmOf(engine).errands[test.amount];
    return meets(test.range, errand.counted
                                 ? errand.standing
                                 : readGauge(engine, errand.clause, turn.cells.pointOf(subject.cell)));
}

void judgeGoal(Engine& engine)
{
    Farm& farm = engine.world.make(kFarm);
    const std::optional<Goal>& goal = farmOf(engine).plan.goal;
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
    if (!hasFarm(engine))
        return;
    engine.world.make(kFarm).keeperCame |= keeperOf(engine) != nullptr;
    std::vector<Errand>& errands = farmOf(engine).errands;
    for (Errand& errand : errands) {
        errand.hands = 0;
        if (errand.counted && engine.living[errand.worker] > 0)
            errand.standing = errand.zone ? countStanding(engine, *errand.counted, *errand.zone) : 0;
    }
    for (const SpeciesId species : farmOf(engine).workers) {
        const std::size_t column = engine.design->species[species].column(kErrandColumn);
        const std::size_t columns = engine.populations[species].columns;
        for (const Band& band : engine.world.herds[species])
            for (std::size_t slot = 0; column < columns && slot < band.size(); ++slot)
                if (const Value kept = band.valuesOf(slot, columns)[column];
                    kept > 0 && kept <= std::ssize(errands) && !band[slot].has(Creature::Gone))
                    ++errands[kept - 1].hands;
    }
}

void endFarmTick(Engine& engine)
{
    if (!hasFarm(engine))
        return;
    farmOf(engine).yield -= std::exchange(engine.world.make(kFarm).recentYields[engine.now % kYieldTicks], 0);
    settleRequests(engine);
    refreshMaps(engine);
    judgeGoal(engine);
}

} // namespace warren
