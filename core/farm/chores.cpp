// What each chore needs and does, for the keeper and for farmhands alike.
#include "core/engine/offspring.h"
#include "core/engine/release.h"
#include "core/farm/work.h"

#include <algorithm>

namespace warren {
namespace {

Random chanceAt(const Engine& engine, Point cell)
{
    return Random(keyed(keyed(keyed(2, engine.world.randomKey()), engine.now), plantId(cell)));
}

/// Whether a harvest or a fetch may take this species. The keeper and the farmhands are never cargo.
bool mayTake(const FarmWork& work, const Task& task, SpeciesId species)
{
    return (task.chore == Chore::Harvest ? work.crops : work.plan.carries).includes(species) &&
           species != work.plan.keeper && species != work.plan.hand;
}

CreatureRef creatureToTake(const Engine& engine, const Task& task, Point cell)
{
    CreatureRef chosen;
    int found = 0;
    for (const SpeciesId species : task.things.fauna) {
        if (!mayTake(farmOf(engine), task, species))
            continue;
        const Occupancy& occupancy = engine.populations[species].occupancy;
        Handle first = occupancy.first(engine.cells.cellOf(cell));
        while (first != Handle::None &&
               !task.things.matchesIn(species, engine.creatureAt({species, first}).state))
            first = occupancy.next(first);
        if (first != Handle::None && scaled(keyed(chanceAt(engine, cell).next(), species), ++found) == 0)
            chosen = {species, first};
    }
    return chosen;
}

Refusal takingRefusal(const Engine& engine, const Task& task, Point cell)
{
    if (creatureToTake(engine, task, cell))
        return Refusal::None;
    const SpeciesId plant = engine.plantAt(cell);
    if (plant == kNoSpecies || !task.things.plants[plant] ||
        !task.things.matchesIn(plant, plantOn(engine, cell, false).state) ||
        !mayTake(farmOf(engine), task, plant))
        return Refusal::NothingThere;
    return task.chore == Chore::Harvest && !isRipe(engine, cell) ? Refusal::Unripe : Refusal::None;
}

/// A creature that is put down on another lands beside it.
std::optional<Point> landingNear(const Engine& engine, const Population& population, Point cell)
{
    const auto canLand = [&](Point on) {
        return hasRoomFor(engine, population.id, on) && suits(engine, population, on);
    };
    if (canLand(cell))
        return cell;
    for (const Facing side : shuffledSides(chanceAt(engine, cell)))
        if (canLand(cell + kSides[side]))
            return cell + kSides[side];
    return {};
}

/// A plant takes the place of a weed, and bait that of a crop too.
Refusal placingRefusal(const Engine& engine, SpeciesId species, Point cell)
{
    const FarmWork& work = farmOf(engine);
    if (species == kNoSpecies)
        return (engine.cells[cell] & groundOf(Terrain::Floor)) != 0 ? Refusal::None : Refusal::Blocked;
    const Population& population = engine.populations[species];
    if ((engine.cells[cell] & population.species->passes) == 0)
        return Refusal::Blocked;
    if (!population.isPlant())
        return landingNear(engine, population, cell) ? Refusal::None : Refusal::Occupied;
    if (const SpeciesId plant = engine.plantAt(cell); plant != kNoSpecies) {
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
    engine.world.make(kFarm).stock[crop] += change;
    farmOf(engine).stock += change;
    engine.world.census[{Figure::Ledger, crop, static_cast<std::uint8_t>(account)}] += amount;
}

/// From the largest piles, and from any of those that are as large.
void pay(Engine& engine, Account account, std::int64_t price)
{
    const std::vector<std::int64_t>& stock = engine.world[kFarm].stock;
    while (price > 0) {
        const std::uint64_t key =
            keyed(keyed(keyed(5, engine.world.randomKey()), engine.now), farmOf(engine).stock);
        const auto pile = std::ranges::max_element(stock, {}, [&](const std::int64_t& size) {
            return std::pair(size, keyed(key, &size - stock.data()));
        });
        const std::int64_t part = std::min(price, *pile);
        enterInLedger(engine, account, static_cast<SpeciesId>(pile - stock.begin()), part);
        price -= part;
    }
}

SpeciesId take(Engine& engine, const Task& task, Point cell)
{
    if (const CreatureRef quarry = creatureToTake(engine, task, cell)) {
        killCreature(engine, engine.tallies(), quarry, engine.cells.cellOf(cell), Cause::Taken);
        return quarry.species;
    }
    const SpeciesId plant = engine.plantAt(cell);
    Random random = chanceAt(engine, cell);
    if (task.chore == Chore::Harvest && keepsItsRoots(engine, cell, random)) {
        regrowPlant(engine, engine.tallies(), cell, random);
    } else {
        killPlant(engine, engine.tallies(), cell, Cause::Taken);
    }
    return plant;
}

void reap(Engine& engine, const Task& task, Point cell)
{
    const SpeciesId crop = take(engine, task, cell);
    const std::int32_t amount = harvestOf(engine.design->species[crop]);
    enterInLedger(engine, Account::Harvested, crop, amount);
    std::int32_t& thisTick = engine.world.make(kFarm).recentYields[engine.now % kYieldTicks];
    const std::int32_t counted = std::min(amount, INT32_MAX - thisTick);
    thisTick += counted;
    farmOf(engine).yield += counted;
}

void bringForth(Engine& engine, SpeciesId species, Point cell)
{
    if (!engine.populations[species].isPlant())
        return carryOut(engine,
                        Release{.species = species,
                                .count = 1,
                                .at = landingNear(engine, engine.populations[species], cell).value_or(cell)});
    Random random = chanceAt(engine, cell);
    sow(engine, engine.tallies(), engine.populations[species], cell, {}, random);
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
    return world[kLocks].valueOr(cell, Lock::None) == Lock::Shut && world.terrain[cell] == Terrain::Door;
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
    const SpeciesId product = productOf(farmOf(engine).plan, task);
    const bool paid = task.chore == Chore::Sow || task.chore == Chore::Bait || task.chore == Chore::Hire;
    return paid && product != kNoSpecies ? costOf(engine.design->species[product])
                                         : int{task.chore == Chore::Feed};
}

Refusal refusalFor(const Engine& engine, const Task& task, const Creature& worker)
{
    const FarmWork& work = farmOf(engine);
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
        return engine.world[kFarm].stock[product] < priceOf(engine, task) ? Refusal::NoStock : Refusal::None;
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
    const FarmPlan& plan = farmOf(engine).plan;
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
        return needs(engine.plantAt(cell) != kNoSpecies && plan.lights.plants[engine.plantAt(cell)]);
    case Chore::GoTo: return needs((engine.cells[cell] & kOpenGround) != 0);
    default: return Refusal::None;
    }
}

SpeciesId objectOf(const Engine& engine, const Task& task, Point cell)
{
    if (task.chore != Chore::Harvest && task.chore != Chore::Fetch)
        return productOf(farmOf(engine).plan, task);
    const CreatureRef quarry = creatureToTake(engine, task, cell);
    return quarry ? quarry.species : engine.plantAt(cell);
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
    case Chore::Unbar: return setLock(engine, cell, task.chore == Chore::Bar ? Lock::Shut : Lock::None);
    case Chore::Feed:
        worker.energy = std::min(worker.energy + task.meal, task.mostEnergy);
        return pay(engine, Account::Fed, price);
    case Chore::GoTo: return;
    case Chore::Sow: enterInLedger(engine, Account::Sown, task.species, price); break;
    case Chore::Bait: pay(engine, Account::Baited, price); break;
    case Chore::Hire: pay(engine, Account::Hired, price); break;
    case Chore::Drop: worker.carried = kNoSpecies; break;
    case Chore::Light: break;
    }
    bringForth(engine, productOf(farmOf(engine).plan, task), cell);
}

} // namespace warren
