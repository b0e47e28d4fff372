#include "core/farm/phases.h"

#include "core/engine/life.h"
#include "core/farm/chores.h"
#include "core/farm/distance_maps.h"
#include "core/farm/errands.h"
#include "core/farm/goals.h"
#include "core/farm/losses.h"
#include "core/farm/orders.h"
#include "core/farm/zones.h"

#include <algorithm>

namespace warren {
namespace {

void found(Engine& engine)
{
    const FarmPlan& plan = farmOf(engine).plan;
    World& world = engine.world;
    Farm& farm = world.make(kFarm) = {.founded = true};
    std::ranges::copy_if(plan.zones, std::back_inserter(farm.zones),
                         [&](const PlannedZone& zone) { return zone.floor == world.floor; });
    if (world.floor > 0)
        return;
    farm.stock = plan.stock;
    farm.known = plan.known;
    for (const Rect& area : plan.barred)
        forEachCell(area.within(world.size()), [&](Point cell) {
            if (world.terrain[cell] == Terrain::Door)
                setLock(engine, cell, Lock::Shut);
        });
}

/// Version 1 does not say which crops they were.
void takeInYieldRing(Farm& farm, Tick now)
{
    const std::vector<std::int32_t> ring = std::exchange(farm.yieldRing, {});
    for (Tick tick = std::max(0, now - kYieldTicks + 1); tick <= now && !ring.empty(); ++tick)
        if (ring[tick % kYieldTicks] > 0)
            farm.yields.add(tick, kNoSpecies, ring[tick % kYieldTicks]);
}

void findCrops(Engine& engine)
{
    FarmWork& work = farmOf(engine);
    for (const Population& population : engine.populations) {
        const bool isCrop = harvestOf(*population.species) > 0 && !population.species->absent;
        if (isCrop)
            (population.isPlant() ? work.crops.flora : work.crops.fauna).push_back(population.id);
        if (population.isPlant())
            work.crops.plants[population.id] = isCrop;
        else if (isCrop || work.plan.carries.includes(population.id))
            engine.keepListed(population.id);
    }
}

void forgetOldNews(Farm& farm, Tick now)
{
    farm.yields.forget(now);
    farm.picked.forget(now);
    for (Zone& zone : farm.zones) {
        zone.picked.forget(now);
        zone.lost.forget(now);
    }
    std::erase_if(farm.mishaps, [&](const Mishap& mishap) { return mishap.tick <= now - kYieldTicks; });
}

/// Since it asked, it has moved up by the few before it that left the band, so the search starts there.
CreatureRef askerOf(const Engine& engine, SpeciesId species, const ChoreRequest& request)
{
    const Band& band = engine.world.herds[species][bandOf(request.from.y)];
    for (std::size_t back = 0; back < band.size(); ++back)
        if (const std::size_t slot = (request.slot + band.size() - back) % band.size();
            band[slot].id == request.worker && !band[slot].has(Creature::Gone))
            return {species, handleOf(bandOf(request.from.y), slot)};
    return {};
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
    for (const ChoreRequest& request : work.settling) {
        const Errand& errand = work.errands[request.errand];
        if (const CreatureRef who = askerOf(engine, errand.worker, request))
            finishErrand(engine, errand, who, request.cell);
    }
    if (!work.settling.empty())
        engine.addUp();
}

} // namespace

void startFarm(Engine& engine)
{
    const Design& design = *engine.design;
    if (!hasFarm(engine) && !farmPlanOf(design) && !engine.world.has(kFarm))
        return;
    beginWork(engine).requests.resize(bandCount(engine.world.size()));
    if (!engine.world.has(kFarm))
        found(engine);
    Farm& farm = engine.world.make(kFarm);
    if (engine.world.floor == 0)
        farm.stock.resize(design.species.size());
    takeInYieldRing(farm, engine.now);
    findCrops(engine);
    enrolTrades(engine);
    mapZones(engine);
    assignMaps(engine);
}

void joinFarm(Engines floors)
{
    const std::size_t farmed =
        std::ranges::count_if(floors, [](const auto& engine) { return hasFarm(*engine); });
    if (farmed == 0)
        return;
    if (farmed < floors.size())
        refuseAsDamaged("only some of its floors have the farm");
    locateErrands(floors);
    surveyErrands(floors);
}

void beginFarmTick(Engines floors)
{
    Engine& first = *floors.front();
    if (!hasFarm(first))
        return;
    booksOf(first).keeperCame |= livingOf(first, farmOf(first).plan.keeper) > 0;
    surveyErrands(floors);
    for (const std::unique_ptr<Engine>& engine : floors)
        takeStock(*engine);
}

void endFarmTick(Engines floors)
{
    if (!hasFarm(*floors.front()))
        return;
    for (const std::unique_ptr<Engine>& engine : floors) {
        forgetOldNews(engine->world.make(kFarm), engine->now);
        noteLosses(*engine);
    }
    // The floors share a stock, so they take it in turns to go first.
    for (std::size_t place = 0; place < floors.size(); ++place)
        settleRequests(*floors[(place + floors.front()->now) % floors.size()]);
    for (const std::unique_ptr<Engine>& engine : floors)
        refreshMaps(*engine);
    judgeFarm(*floors.front());
}

} // namespace warren
