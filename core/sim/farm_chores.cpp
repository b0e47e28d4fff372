// What each chore needs and does, for the keeper and for farmhands alike.
#include "core/sim/changes.h"
#include "core/sim/farm_work.h"
#include "core/sim/tests.h"

#include <algorithm>

namespace warren {
namespace {

SpeciesId plantAt(const Engine& engine, Point cell)
{
    return engine.world.plants.valueOr(cell, kNoSpecies);
}

/// Whether a harvest or a fetch may take this species. The keeper and the farmhands are never cargo.
bool mayTake(const FarmWork& work, const Task& task, SpeciesId species)
{
    return (task.chore == Chore::Harvest ? work.crops : work.plan.carries).includes(species) &&
           species != work.plan.keeper && species != work.plan.hand;
}

Quarry creatureToTake(const Engine& engine, const Task& task, Point cell)
{
    for (const SpeciesId species : task.things.fauna)
        if (mayTake(*engine.farm, task, species))
            if (const Handle first = engine.populations[species].occupancy.first(cell); first != Handle::None)
                return {species, first};
    return {};
}

Refusal takingRefusal(const Engine& engine, const Task& task, Point cell)
{
    if (creatureToTake(engine, task, cell))
        return Refusal::None;
    const SpeciesId plant = plantAt(engine, cell);
    if (plant == kNoSpecies || !task.things.plants[plant] || !mayTake(*engine.farm, task, plant))
        return Refusal::NothingThere;
    return task.chore == Chore::Harvest && !isRipe(engine.world, cell) ? Refusal::Unripe : Refusal::None;
}

/// A creature that is put down on another lands beside it.
std::optional<Point> landingNear(const Engine& engine, const Population& population, Point cell)
{
    for (const Point side : {Point{}, kSides[0], kSides[1], kSides[2], kSides[3]})
        if (hasRoomFor(engine, *population.species, cell + side) && suits(engine, population, cell + side))
            return cell + side;
    return {};
}

/// A plant takes the place of a weed, and bait that of a crop too.
Refusal placingRefusal(const Engine& engine, SpeciesId species, Point cell)
{
    const FarmWork& work = *engine.farm;
    if (species == kNoSpecies)
        return (engine.ground[cell] & groundOf(Terrain::Floor)) != 0 ? Refusal::None : Refusal::Blocked;
    const Population& population = engine.populations[species];
    if ((engine.ground[cell] & population.species->passes) == 0)
        return Refusal::Blocked;
    if (!population.isPlant())
        return landingNear(engine, population, cell) ? Refusal::None : Refusal::Occupied;
    if (const SpeciesId plant = plantAt(engine, cell); plant != kNoSpecies) {
        if (plant == work.plan.bait || plant == work.plan.flame ||
            (work.crops.plants[plant] && species != work.plan.bait))
            return Refusal::Occupied;
        if (work.plan.lights.plants[plant])
            return Refusal::Tough;
    }
    return suits(engine, population, cell) ? Refusal::None : Refusal::Unsuited;
}

void enterInLedger(Engine& engine, Account account, SpeciesId crop, std::int64_t amount)
{
    if (amount == 0)
        return;
    const std::int64_t change = account == Account::Harvested ? amount : -amount;
    engine.world.farm.stock[crop] += change;
    engine.farm->stock += change;
    engine.world.census[{Figure::Ledger, crop, static_cast<std::uint8_t>(account)}] += amount;
}

/// From the largest piles.
void pay(Engine& engine, Account account, std::int64_t price)
{
    const std::vector<std::int64_t>& stock = engine.world.farm.stock;
    while (price > 0) {
        const auto pile = std::ranges::max_element(stock);
        const std::int64_t part = std::min(price, *pile);
        enterInLedger(engine, account, static_cast<SpeciesId>(pile - stock.begin()), part);
        price -= part;
    }
}

Random chanceAt(const Engine& engine, Point cell)
{
    return Random(keyed(keyed(keyed(2, engine.world.seed), engine.now), cell.y * kMaxSide + cell.x));
}

SpeciesId take(Engine& engine, const Task& task, Point cell)
{
    if (const Quarry quarry = creatureToTake(engine, task, cell)) {
        killCreature(engine, engine.tallies(), quarry.species, quarry.handle, Cause::Taken);
        return quarry.species;
    }
    const SpeciesId plant = plantAt(engine, cell);
    const Species& species = engine.design->species[plant];
    Random random = chanceAt(engine, cell);
    if (task.chore == Chore::Harvest && species.regrow.max > 0 && random.happens(species.roots)) {
        const Tick ripeAt = engine.world.plantRipeAt[cell] = nextRipening(engine, species, random);
        countUnripe(engine.world, engine.tallies(), plant, ripeAt, 1);
    } else {
        killPlant(engine, engine.tallies(), cell, Cause::Taken);
    }
    return plant;
}

void reap(Engine& engine, const Task& task, Point cell)
{
    const SpeciesId crop = take(engine, task, cell);
    const std::int32_t amount = engine.design->species[crop].harvest;
    enterInLedger(engine, Account::Harvested, crop, amount);
    std::int32_t& thisTick = engine.world.farm.recentYields[engine.now % kYieldTicks];
    const std::int32_t counted = std::min(amount, INT32_MAX - thisTick);
    thisTick += counted;
    engine.farm->yield += counted;
}

void bringForth(Engine& engine, SpeciesId species, Point cell)
{
    if (!engine.populations[species].isPlant())
        return applyChange(
            engine, Release{.species = species,
                            .count = 1,
                            .at = landingNear(engine, engine.populations[species], cell).value_or(cell)});
    Random random = chanceAt(engine, cell);
    killPlant(engine, engine.tallies(), cell, Cause::Replaced);
    addPlant(engine, engine.tallies(), species, cell, engine.now,
             nextRipening(engine, engine.design->species[species], random));
    ++engine.tallies().of(Figure::Released, species);
}

} // namespace

Things thingsOf(const Design& design, SpeciesId species)
{
    Things things;
    if (species == kNoSpecies)
        return things;
    const bool isPlant = design.species[species].kind == Kind::Plant;
    things.plants[species] = things.unripePlants[species] = isPlant;
    (isPlant ? things.flora : things.fauna).push_back(species);
    return things;
}

bool isBarred(const World& world, Point cell)
{
    return world.locks.valueOr(cell, 0) == kBarred && world.terrain[cell] == Terrain::Door;
}

void setBarred(Engine& engine, Point cell, bool barred)
{
    World& world = engine.world;
    if (world.locks.empty())
        world.locks = Grid<std::uint8_t>(world.size());
    world.locks[cell] = barred ? kBarred : 0;
    engine.ground.update(world, cell);
}

SpeciesId productOf(const FarmPlan& plan, const Task& task)
{
    switch (task.chore) {
    case Chore::Bait: return plan.bait;
    case Chore::Light: return plan.flame;
    case Chore::Hire: return plan.hand;
    default: return task.species;
    }
}

std::int64_t priceOf(const Engine& engine, const Task& task)
{
    const SpeciesId product = productOf(engine.farm->plan, task);
    const bool paid = task.chore == Chore::Sow || task.chore == Chore::Bait || task.chore == Chore::Hire;
    return paid && product != kNoSpecies ? engine.design->species[product].cost
                                         : int{task.chore == Chore::Feed};
}

Refusal refusalFor(const Engine& engine, const Task& task, const Creature& worker)
{
    const FarmWork& work = *engine.farm;
    const SpeciesId product = productOf(work.plan, task);
    switch (task.chore) {
    case Chore::Fetch: return worker.carried == kNoSpecies ? Refusal::None : Refusal::HandsFull;
    case Chore::Drop:
        return worker.carried == kNoSpecies || engine.design->species[worker.carried].absent
                   ? Refusal::HandsEmpty
                   : Refusal::None;
    case Chore::Sow:
        if (product == kNoSpecies || !work.crops.plants[product])
            return Refusal::NotOffered;
        return engine.world.farm.stock[product] < priceOf(engine, task) ? Refusal::NoStock : Refusal::None;
    case Chore::Bait:
    case Chore::Light:
    case Chore::Hire:
        if (product == kNoSpecies)
            return Refusal::NotOffered;
        [[fallthrough]];
    default: return work.stock < priceOf(engine, task) ? Refusal::NoStock : Refusal::None;
    }
}

Refusal refusalAt(const Engine& engine, const Task& task, Point cell)
{
    const World& world = engine.world;
    const FarmPlan& plan = engine.farm->plan;
    if (!world.size().contains(cell))
        return Refusal::Blocked;
    const auto needs = [](bool there) { return there ? Refusal::None : Refusal::NothingThere; };
    switch (task.chore) {
    case Chore::Harvest:
    case Chore::Fetch: return takingRefusal(engine, task, cell);
    case Chore::Sow:
    case Chore::Bait:
    case Chore::Drop: return placingRefusal(engine, productOf(plan, task), cell);
    case Chore::Bar: return needs(world.terrain[cell] == Terrain::Door && !isBarred(world, cell));
    case Chore::Unbar: return needs(isBarred(world, cell));
    case Chore::Light:
        return needs(plantAt(engine, cell) != kNoSpecies && plan.lights.plants[plantAt(engine, cell)]);
    case Chore::GoTo: return needs((engine.ground[cell] & kOpenGround) != 0);
    default: return Refusal::None;
    }
}

SpeciesId objectOf(const Engine& engine, const Task& task, Point cell)
{
    if (task.chore != Chore::Harvest && task.chore != Chore::Fetch)
        return productOf(engine.farm->plan, task);
    const Quarry quarry = creatureToTake(engine, task, cell);
    return quarry ? quarry.species : plantAt(engine, cell);
}

void doChore(Engine& engine, const Task& task, Creature& worker, Point cell)
{
    const std::int64_t price = priceOf(engine, task);
    switch (task.chore) {
    case Chore::Harvest: return reap(engine, task, cell);
    case Chore::Fetch:
        worker.set(Creature::CarriesSeed, false);
        worker.carried = take(engine, task, cell);
        return;
    case Chore::Bar:
    case Chore::Unbar: return setBarred(engine, cell, task.chore == Chore::Bar);
    case Chore::Feed:
        worker.energy = std::min(worker.energy + task.meal, kMaxEnergy);
        return pay(engine, Account::Fed, price);
    case Chore::GoTo: return;
    case Chore::Sow: enterInLedger(engine, Account::Sown, task.species, price); break;
    case Chore::Bait: pay(engine, Account::Baited, price); break;
    case Chore::Hire: pay(engine, Account::Hired, price); break;
    case Chore::Drop: worker.carried = kNoSpecies; break;
    case Chore::Light: break;
    }
    bringForth(engine, productOf(engine.farm->plan, task), cell);
}

} // namespace warren
