#include "core/engine/life.h"

#include <stdexcept>

namespace warren {
namespace {

void countPlant(Engine& engine, Tallies& tallies, Population& population, Point point, int change)
{
    static_assert(kMaxSide <= kWordBits * kWordBits);
    const Cell cell = engine.cells.cellOf(point);
    population.board.set(cell, change > 0);
    const std::uint64_t word = std::uint64_t{1} << (point.x / kWordBits);
    std::uint64_t& planted = population.rows[point.y].plantedWords;
    planted = *population.board.wordAt(cell) != 0 ? planted | word : planted & ~word;
    tallies.populations[population.id].living += change;
}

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
    RipeningWheel& wheel = engine.ripening[static_cast<unsigned>(point.y) / RipeningWheel::kRows];
    wheel.byTick[ripeAt % RipeningWheel::kTicks].push_back({point, ripeAt});
}

void turnWheel(Engine& engine, Tallies& tallies, RipeningWheel& wheel)
{
    const Tick tick = engine.world.tick;
    std::vector<RipeningWheel::Entry>& entries = wheel.byTick[tick % RipeningWheel::kTicks];
    std::erase_if(entries, [&](const RipeningWheel::Entry& entry) {
        const Point later = (&entry)[std::min<std::ptrdiff_t>(16, &entries.back() - &entry)].cell;
        __builtin_prefetch(&engine.cells[engine.cells.cellOf(later)]);
        __builtin_prefetch(&(*engine.plantRipeAt)[later]);
        __builtin_prefetch(&(*engine.plants)[later]);
        Classes& word = engine.cells[engine.cells.cellOf(entry.cell)];
        if ((word & kUnripe) == 0 || (*engine.plantRipeAt)[entry.cell] != entry.ripeAt)
            return true;
        if (entry.ripeAt > tick)
            return false;
        const SpeciesId plant = (*engine.plants)[entry.cell];
        word = (word & ~kUnripe) | engine.populations[plant].ripeClasses;
        --tallies.populations[plant].unripe;
        return true;
    });
}

} // namespace

void makeRoom(Population& population, int band, std::size_t more)
{
    std::vector<Creature>& creatures = (*population.herd)[band].creatures;
    const std::size_t grown = creatures.size() + creatures.size() / 4 + more + 8;
    if (grown > kMaxSlots)
        throw std::length_error("too many creatures in one part of the level");
    if (creatures.size() + more > creatures.capacity())
        creatures.reserve(grown);
    population.occupancy.makeRoom(band, creatures.capacity());
}

void indexPlant(Engine& engine, Tallies& tallies, Point cell)
{
    Population& population = engine.populations[(*engine.plants)[cell]];
    countPlant(engine, tallies, population, cell, 1);
    classifyPlant(engine, tallies, population, cell, (*engine.plantRipeAt)[cell]);
}

void addPlant(Engine& engine, Tallies& tallies, SpeciesId species, Point cell, Tick bornAt, Tick ripeAt)
{
    (*engine.plants)[cell] = species;
    (*engine.plantBornAt)[cell] = bornAt;
    (*engine.plantRipeAt)[cell] = ripeAt;
    indexPlant(engine, tallies, cell);
}

void removePlant(Engine& engine, Tallies& tallies, Point cell)
{
    const SpeciesId species = std::exchange((*engine.plants)[cell], kNoSpecies);
    countPlant(engine, tallies, engine.populations[species], cell, -1);
    Classes& word = engine.cells[engine.cells.cellOf(cell)];
    tallies.populations[species].unripe -= int{(word & kUnripe) != 0};
    word = (word & ~engine.plantClasses) | kBare;
    (*engine.plantBornAt)[cell] = (*engine.plantRipeAt)[cell] = 0;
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
    const Tick ripeAt = (*engine.plantRipeAt)[cell] = nextRipening(engine, *population.species, random);
    classifyPlant(engine, tallies, population, cell, ripeAt);
}

void ripenPlants(Engine& engine)
{
    constexpr int kWheelsInABand = kBandRows / RipeningWheel::kRows;
    std::int64_t due = 0;
    for (const RipeningWheel& wheel : engine.ripening)
        due += std::ssize(wheel.byTick[engine.world.tick % RipeningWheel::kTicks]);
    if (due == 0)
        return;
    engine.threads.forEachBand(due, [&](int band, int thread) {
        for (RipeningWheel& wheel : std::span(engine.ripening).subspan(band * kWheelsInABand, kWheelsInABand))
            turnWheel(engine, engine.workers[thread].tallies, wheel);
    });
}

void setTerrain(Engine& engine, Tallies& tallies, Point cell, Terrain terrain, SpeciesId digger)
{
    World& world = engine.world;
    if (world.terrain[cell] == terrain)
        return;
    tallies.openCells += int{isOpen(terrain)} - int{isOpen(world.terrain[cell])};
    tallies.terrainChanged = true;
    world.terrain[cell] = terrain;
    world.make(kDugAt)[cell] = engine.now;
    engine.cells.updateGround(world, cell);
    const SpeciesId plant = engine.plantAt(cell);
    if (plant != kNoSpecies && (engine.populations[plant].species->passes & engine.cells[cell]) == 0)
        killPlant(engine, tallies, cell, Cause::Unsuited, digger);
}

void setLock(Engine& engine, Point cell, Lock lock)
{
    engine.world.make(kLocks)[cell] = lock;
    engine.cells.updateGround(engine.world, cell);
}

} // namespace warren
