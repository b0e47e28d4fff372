#include "core/engine/life.h"
#include "core/engine/prefetch.h"
#include "core/engine/turn.h"

#include <stdexcept>

namespace warren {
namespace {

/// Gives the cell the classes of its plant. It must not be counted as unripe yet.
void classifyPlant(Engine& engine, Tallies& tallies, const Population& population, Point point, Tick ripeAt)
{
    Classes& word = engine.cells[engine.cells.cellOf(point)];
    word = (word & ~engine.plantClasses) | population.classes;
    if (ripeAt <= engine.world.tick) {
        word |= population.ripeClasses;
        return;
    }
    word |= kUnripe;
    ++tallies.populations[population.id].unripe;
    tallies.ripening[bandOf(point.y)].at(ripeAt).push_back({point, ripeAt});
}

[[gnu::noinline]] std::int32_t vitalOfPlant(const Engine& engine, const Population& plant, Point cell,
                                            Vital vital, std::int32_t constant)
{
    const Formula* formula = plant.program.vital(vital);
    if (!formula)
        return constant;
    Creature self{.bornAt = (*engine.plantBornAt)[cell], .cell = cell};
    const Turn turn = Turn::ofOnlooker(engine, plant.id, self);
    return formula->wholeOf(turn, turn.subject());
}

void reshape(Engine& engine, Point cell)
{
    engine.cells.updateGround(engine.world, cell);
    for (RuleFilter* filter : engine.remembering)
        filter->forgetAround(engine.cells, engine.cells.cellOf(cell));
    for (Flow& field : engine.fields)
        field.reshape(cell);
}

/// `isSettled(entry)` does what is due, and returns false only if the entry has to wait another round.
template <class IsSettled>
void turnWheel(const Engine& engine, PlantWheel& wheel, IsSettled isSettled)
{
    constexpr std::size_t kAhead = 16;
    std::vector<PlantWheel::Entry>& entries = wheel.at(engine.world.tick);
    const auto prefetch = [&](PlantWheel::Entry entry) {
        __builtin_prefetch(&engine.cells[engine.cells.cellOf(entry.cell)]);
        __builtin_prefetch(&(*engine.plantRipeAt)[entry.cell]);
        __builtin_prefetch(&(*engine.plants)[entry.cell]);
    };
    std::size_t kept = 0;
    forEachPrefetched(std::span(entries), kAhead, prefetch, [&](PlantWheel::Entry entry) {
        if (!isSettled(entry))
            entries[kept++] = entry;
    });
    entries.resize(kept);
}

bool ripen(Engine& engine, Tallies& tallies, PlantWheel::Entry entry)
{
    Classes& word = engine.cells[engine.cells.cellOf(entry.cell)];
    if ((word & kUnripe) == 0 || (*engine.plantRipeAt)[entry.cell] != entry.tick)
        return true;
    if (entry.tick > engine.world.tick)
        return false;
    const SpeciesId plant = (*engine.plants)[entry.cell];
    word = (word & ~kUnripe) | engine.populations[plant].ripeClasses;
    --tallies.populations[plant].unripe;
    return true;
}

bool wither(Engine& engine, Tallies& tallies, PlantWheel::Entry entry)
{
    const SpeciesId plant = (*engine.plants)[entry.cell];
    if (plant == kNoSpecies)
        return true;
    const Tick end = endOfLife(engine.design->species[plant], (*engine.plantBornAt)[entry.cell]);
    if (end > engine.world.tick)
        return end != entry.tick;
    killPlant(engine, tallies, entry.cell, Cause::OldAge);
    return true;
}

} // namespace

void makeRoom(Population& population, int band)
{
    std::vector<Creature>& creatures = population.band(band).creatures;
    const std::size_t grown = std::min(creatures.size() + creatures.size() / 4 + 8, kMaxSlots);
    if (grown == creatures.size())
        throw std::length_error("too many creatures in one part of the level");
    creatures.reserve(grown);
    population.occupancy.makeRoom(band, creatures.capacity());
}

std::uint16_t phaseOfPlant(const Engine& engine, Point cell)
{
    if (engine.plantPhases && (*engine.plantPhases)[cell] != 0)
        return (*engine.plantPhases)[cell];
    const std::uint64_t birth =
        std::uint64_t{plantId(cell)} << 32 | static_cast<std::uint32_t>((*engine.plantBornAt)[cell]);
    return static_cast<std::uint16_t>(1 +
                                      scaled(keyed(keyed(3, engine.world.randomKey()), birth), UINT16_MAX));
}

Tick nextRipening(const Engine& engine, const Population& plant, Point cell, Random& random)
{
    Range regrow = plant.species->regrow;
    if (plant.hasOwnNumbers) {
        regrow.min = vitalOfPlant(engine, plant, cell, Vital::RegrowMin, regrow.min);
        regrow.max = vitalOfPlant(engine, plant, cell, Vital::RegrowMax, regrow.max);
    }
    if (regrow.max == 0)
        return engine.world.tick;
    return engine.now + (regrow.min >= regrow.max ? regrow.max : random.in(regrow));
}

bool keepsItsRoots(const Engine& engine, Point cell, Random& random)
{
    const Population& plant = engine.populations[(*engine.plants)[cell]];
    const Chance roots = plant.hasOwnNumbers
                             ? vitalOfPlant(engine, plant, cell, Vital::Roots, plant.species->roots)
                             : plant.species->roots;
    return plant.species->regrow.max > 0 && (roots == kCertain || random.happens(roots));
}

void expectWithering(Engine& engine, Tallies& tallies, const Species& species, Point cell)
{
    const Tick end = std::max(endOfLife(species, (*engine.plantBornAt)[cell]), engine.world.tick + 1);
    const bool hasMoved = engine.plantPhases && (*engine.plantPhases)[cell] != 0;
    if (!hasMoved || end - engine.now <= species.pace)
        tallies.withering[bandOf(cell.y)].at(end).push_back({cell, end});
}

void indexPlant(Engine& engine, Tallies& tallies, Point cell)
{
    Population& population = engine.populations[(*engine.plants)[cell]];
    const Cell index = engine.cells.cellOf(cell);
    population.board.set(index, true);
    ++tallies.populations[population.id].living;
    classifyPlant(engine, tallies, population, cell, (*engine.plantRipeAt)[cell]);
    const Species& species = *population.species;
    std::uint8_t slot = 0;
    if (population.visitedEvery > 1) {
        slot = static_cast<std::uint8_t>(phaseOfPlant(engine, cell) * slotsIn(population.visitedEvery) >> 16);
        engine.plantSlots.set(index, slot);
    }
    population.dueWords.set(slot * engine.cells.words() + index / kWordBits);
    if (!engine.pastPlants.plantedWords.empty())
        engine.pastPlants.plantedWords.set(index / kWordBits);
    if (species.lifespan > 0)
        expectWithering(engine, tallies, species, cell);
}

void addPlant(Engine& engine, Tallies& tallies, SpeciesId species, Point cell, Tick bornAt, Tick ripeAt,
              std::uint16_t phase)
{
    if (engine.plantPhases)
        (*engine.plantPhases)[cell] = phase;
    (*engine.plants)[cell] = species;
    (*engine.plantBornAt)[cell] = bornAt;
    (*engine.plantRipeAt)[cell] = ripeAt;
    indexPlant(engine, tallies, cell);
}

void removePlant(Engine& engine, Tallies& tallies, Point cell)
{
    const SpeciesId species = std::exchange((*engine.plants)[cell], kNoSpecies);
    engine.populations[species].board.set(engine.cells.cellOf(cell), false);
    --tallies.populations[species].living;
    Classes& word = engine.cells[engine.cells.cellOf(cell)];
    tallies.populations[species].unripe -= int{(word & kUnripe) != 0};
    word = (word & ~engine.plantClasses) | kBare;
    (*engine.plantBornAt)[cell] = (*engine.plantRipeAt)[cell] = 0;
    if (engine.plantValues)
        std::fill_n(engine.valuesAt(cell), engine.plantValues->stride, 0);
}

void killPlant(Engine& engine, Tallies& tallies, Point cell, Cause cause, SpeciesId killer)
{
    const SpeciesId species = engine.plantAt(cell);
    if (species == kNoSpecies)
        return;
    removePlant(engine, tallies, cell);
    countDeath(tallies, species, cause, killer);
}

void regrowPlant(Engine& engine, Tallies& tallies, Point cell, Random& random)
{
    const Population& population = engine.populations[(*engine.plants)[cell]];
    const Tick ripeAt = (*engine.plantRipeAt)[cell] = nextRipening(engine, population, cell, random);
    classifyPlant(engine, tallies, population, cell, ripeAt);
}

[[gnu::flatten]] void agePlants(Engine& engine)
{
    std::int64_t due = 0;
    for (ThreadState& worker : engine.workers)
        for (std::vector<PlantWheel>* wheels : {&worker.tallies.ripening, &worker.tallies.withering})
            for (PlantWheel& wheel : *wheels)
                due += std::ssize(wheel.at(engine.world.tick));
    if (due == 0)
        return;
    engine.threads.run(1, due, [&](int /*stage*/, int band, int thread) {
        Tallies& tallies = engine.workers[thread].tallies;
        for (ThreadState& worker : engine.workers) {
            turnWheel(engine, worker.tallies.ripening[band],
                      [&](auto entry) { return ripen(engine, tallies, entry); });
            if (!worker.tallies.withering.empty())
                turnWheel(engine, worker.tallies.withering[band],
                          [&](auto entry) { return wither(engine, tallies, entry); });
        }
    });
}

void setTerrain(Engine& engine, Tallies& tallies, Point cell, Surface surface, SpeciesId digger)
{
    World& world = engine.world;
    const Surface old = surfaceAt(world, cell);
    if (old == surface || isStairs(old.kind))
        return;
    tallies.openCells += int{isOpen(surface.terrain)} - int{isOpen(old.terrain)};
    tallies.terrainChanged = true;
    world.terrain[cell] = surface.terrain;
    if (surface.kind != old.kind)
        world.make(kKinds)[cell] = surface.kind;
    world.make(kDugAt)[cell] = engine.now;
    reshape(engine, cell);
    const SpeciesId plant = engine.plantAt(cell);
    if (plant != kNoSpecies && (engine.populations[plant].species->passes & engine.cells[cell]) == 0)
        killPlant(engine, tallies, cell, Cause::Unsuited, digger);
}

void setLock(Engine& engine, Point cell, Lock lock)
{
    engine.world.make(kLocks)[cell] = lock;
    reshape(engine, cell);
}

} // namespace warren
