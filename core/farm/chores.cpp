#include "core/farm/chores.h"

#include "core/dungeon/climbing.h"
#include "core/engine/choices.h"
#include "core/engine/offspring.h"
#include "core/engine/release.h"
#include "core/engine/senses.h"
#include "core/farm/goals.h"
#include "core/farm/stock.h"

#include <algorithm>

namespace warren {
namespace {

Random chanceAt(const Engine& engine, Point cell)
{
    return Random(keyed(keyed(keyed(2, engine.world.randomKey()), engine.now), plantId(cell)));
}

/// Whether a harvest or a fetch may take this species. The keeper and the farmhands are never cargo.
bool mayTake(const FarmWork& work, const Task& task, SpeciesId species, SpeciesId cargo)
{
    return (cargo == kNoSpecies || cargo == species) &&
           (task.chore == Chore::Harvest ? work.crops : work.plan.carries).includes(species) &&
           species != work.plan.keeper && species != work.plan.hand;
}

CreatureRef creatureToTake(const Engine& engine, const Task& task, Point cell, SpeciesId cargo)
{
    CreatureRef chosen;
    int found = 0;
    for (const SpeciesId species : task.things.fauna) {
        if (!mayTake(farmOf(engine), task, species, cargo))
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

Refusal takingRefusal(const Engine& engine, const Task& task, Point cell, SpeciesId cargo)
{
    if (creatureToTake(engine, task, cell, cargo))
        return Refusal::None;
    const SpeciesId plant = engine.plantAt(cell);
    if (plant == kNoSpecies || !task.things.plants[plant] ||
        !task.things.matchesIn(plant, plantOn(engine, cell, false).state) ||
        !mayTake(farmOf(engine), task, plant, cargo))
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

std::int32_t harvestBy(const Turn& turn)
{
    const auto& formulas = turn.population.program.clientFormulas;
    const auto varying = formulas.find(kHarvestKey);
    return varying == formulas.end() ? harvestOf(turn.species)
                                     : varying->second->wholeOf(turn, turn.subject());
}

bool isStore(const Engine& engine, const Object& object)
{
    return object.type == farmOf(engine).plan.store;
}

/// A farmhand with something in its basket only fills it further, or takes it to the store.
Refusal basketRefusal(const Engine& engine, const Task& task, const Labourer& worker)
{
    if (task.chore == Chore::Haul)
        return worker.load > 0 ? Refusal::None : Refusal::HandsEmpty;
    if (task.chore == Chore::Harvest && worker.hauls && worker.self.carried != kNoSpecies)
        return worker.load > 0 && worker.load < farmOf(engine).plan.basket &&
                       task.things.includes(worker.self.carried)
                   ? Refusal::None
                   : Refusal::HandsFull;
    return worker.load > 0 && task.chore != Chore::Feed && task.chore != Chore::Hire ? Refusal::HandsFull
                                                                                     : Refusal::None;
}

/// `load` is 0 for anything but a harvest.
void carry(Engine& engine, CreatureRef who, SpeciesId cargo, std::int64_t load)
{
    engine.creatureAt(who).carried = cargo;
    engine.creatureAt(who).set(Creature::CarriesSeed, false);
    if (const int column = farmOf(engine).trades[who.species].loadColumn; column != kNoColumn)
        engine.valuesOf(who)[column] = load;
}

SpeciesId take(Engine& engine, const Task& task, Point cell, SpeciesId cargo)
{
    if (const CreatureRef quarry = creatureToTake(engine, task, cell, cargo)) {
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

void reap(Engine& engine, const Task& task, CreatureRef who, Point cell)
{
    const Labourer worker = workerOf(engine, who, engine.creatureAt(who));
    const SpeciesId cargo = cargoOf(worker, task.chore);
    const std::int32_t amount = harvestAt(engine, task, cell, cargo);
    const SpeciesId crop = take(engine, task, cell, cargo);
    booksOf(engine).picked.add(engine.now, crop, amount);
    for (std::size_t index = 0; const ZoneCells& zone : farmOf(engine).zones) {
        if (zone.cells[cell])
            engine.world.make(kFarm).zones[index].picked.add(engine.now, crop, amount);
        ++index;
    }
    if (!worker.hauls)
        addToStock(engine, crop, amount);
    else if (amount > 0)
        carry(engine, who, crop, worker.load + amount);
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

std::vector<Point> landmarksFor(const Engine& engine, Chore chore)
{
    if (climbs(chore))
        return engine.stairs;
    std::vector<Point> stores;
    for (const Object& object : engine.world[kObjects])
        if (isStore(engine, object))
            stores.push_back(object.cell);
    return stores;
}

std::int32_t harvestOf(const Engine& engine, Point plant)
{
    Creature self{.bornAt = (*engine.plantBornAt)[plant], .cell = plant};
    return harvestBy(Turn::ofOnlooker(engine, engine.plantAt(plant), self));
}

std::int32_t harvestOf(const Engine& engine, CreatureRef creature)
{
    Creature copy = engine.creatureAt(creature);
    return harvestBy(Turn::ofOnlooker(engine, creature.species, copy, creature.handle));
}

SpeciesId productOf(const FarmPlan& plan, const Task& task, SpeciesId cargo)
{
    switch (task.chore) {
    case Chore::Drop: return cargo;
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

Refusal refusalFor(const Engine& engine, const Task& task, const Labourer& worker)
{
    if (milestoneBefore(engine, task.chore))
        return Refusal::NotYet;
    if (const Refusal refusal = basketRefusal(engine, task, worker); refusal != Refusal::None)
        return refusal;
    const SpeciesId carried = worker.self.carried;
    const FarmWork& work = farmOf(engine);
    const SpeciesId product = productOf(work.plan, task);
    switch (task.chore) {
    case Chore::Fetch: return carried == kNoSpecies ? Refusal::None : Refusal::HandsFull;
    case Chore::Drop:
        return carried == kNoSpecies || engine.design->species[carried].absent ? Refusal::HandsEmpty
                                                                               : Refusal::None;
    case Chore::Sow:
        if (product == kNoSpecies || !work.crops.plants[product])
            return Refusal::NotOffered;
        return booksOf(engine).stock[product] < priceOf(engine, task) ? Refusal::NoStock : Refusal::None;
    case Chore::Bait:
    case Chore::Light:
    case Chore::Hire:
        if (product == kNoSpecies)
            return Refusal::NotOffered;
        [[fallthrough]];
    case Chore::Feed: return foodInStock(engine) < priceOf(engine, task) ? Refusal::NoStock : Refusal::None;
    default: return Refusal::None;
    }
}

Refusal refusalAt(const Engine& engine, const Task& task, Point cell, SpeciesId cargo)
{
    const World& world = engine.world;
    const FarmPlan& plan = farmOf(engine).plan;
    if (!world.size().contains(cell))
        return Refusal::Blocked;
    const auto needs = [](bool there) { return there ? Refusal::None : Refusal::NothingThere; };
    switch (task.chore) {
    case Chore::Harvest:
    case Chore::Fetch: return takingRefusal(engine, task, cell, cargo);
    case Chore::Sow:
    case Chore::Bait:
    case Chore::Drop: return placingRefusal(engine, productOf(plan, task, cargo), cell);
    case Chore::Bar: return needs(world.terrain[cell] == Terrain::Door && !isBarred(world, cell));
    case Chore::Unbar: return needs(isBarred(world, cell));
    case Chore::Light:
        return needs(engine.plantAt(cell) != kNoSpecies && plan.lights.plants[engine.plantAt(cell)]);
    case Chore::GoTo: return needs((engine.cells[cell] & kOpenGround) != 0);
    case Chore::Haul:
        return needs(plan.store.empty() || (engine.hasObjectAt(engine.cells.cellOf(cell)) &&
                                            std::ranges::any_of(world[kObjects], [&](const Object& one) {
                                                return one.cell == cell && isStore(engine, one);
                                            })));
    case Chore::GoUp:
    case Chore::GoDown:
        return needs(surfaceAt(world, cell).kind == (task.chore == Chore::GoUp ? kStairsUp : kStairsDown) &&
                     floorBeyond(engine, cell));
    default: return Refusal::None;
    }
}

SpeciesId objectOf(const Engine& engine, const Task& task, Point cell, SpeciesId cargo)
{
    if (!takes(task.chore))
        return productOf(farmOf(engine).plan, task, cargo);
    const CreatureRef quarry = creatureToTake(engine, task, cell, cargo);
    return quarry ? quarry.species : engine.plantAt(cell);
}

std::int32_t harvestAt(const Engine& engine, const Task& task, Point cell, SpeciesId cargo)
{
    const CreatureRef quarry = creatureToTake(engine, task, cell, cargo);
    return quarry ? harvestOf(engine, quarry) : harvestOf(engine, cell);
}

void doChore(Engine& engine, const Task& task, CreatureRef who, Point cell)
{
    Creature& self = engine.creatureAt(who);
    const std::int64_t price = priceOf(engine, task);
    const SpeciesId product = productOf(farmOf(engine).plan, task, self.carried);
    switch (task.chore) {
    case Chore::Harvest: return reap(engine, task, who, cell);
    case Chore::Fetch: return carry(engine, who, take(engine, task, cell, kNoSpecies), 0);
    case Chore::Haul:
        addToStock(engine, self.carried, workerOf(engine, who, self).load);
        return carry(engine, who, kNoSpecies, 0);
    case Chore::Bar:
    case Chore::Unbar: return setLock(engine, cell, task.chore == Chore::Bar ? Lock::Shut : Lock::None);
    case Chore::Feed:
        self.energy = std::min(self.energy + task.meal, engine.populations[who.species].maxEnergy);
        return pay(engine, Account::Fed, price);
    case Chore::GoTo: return;
    case Chore::GoUp:
    case Chore::GoDown: return climb(engine, who, *floorBeyond(engine, cell));
    case Chore::Sow: spend(engine, Account::Sown, task.species, price); break;
    case Chore::Bait: pay(engine, Account::Baited, price); break;
    case Chore::Hire: pay(engine, Account::Hired, price); break;
    case Chore::Drop: carry(engine, who, kNoSpecies, 0); break;
    case Chore::Light: break;
    }
    bringForth(engine, product, cell);
}

} // namespace warren
