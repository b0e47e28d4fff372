#include "core/sim/life.h"

#include <stdexcept>

namespace warren {
namespace {

void countPlant(Engine& engine, Tallies& tallies, Point cell, int change)
{
    const SpeciesId species = engine.world.plants[cell];
    Population& population = engine.populations[species];
    population.cells.set(cell, change > 0);
    static_assert(kMaxSide <= kWordBits * kWordBits);
    const std::uint64_t word = std::uint64_t{1} << (cell.x / kWordBits);
    std::uint64_t& planted = population.plantedWords[cell.y];
    planted = population.cells.wordAt(cell) != 0 ? planted | word : planted & ~word;
    tallies.populations[species].living += change;
    countUnripe(engine.world, tallies, species, engine.world.plantRipeAt[cell], change);
}

} // namespace

void makeRoom(Engine& engine, Population& population, int band, std::size_t more)
{
    std::vector<Creature>& creatures = engine.world.herds[population.id][band];
    const std::size_t needed = creatures.size() + more;
    if (needed > kMaxSlots)
        throw std::length_error("too many creatures in one part of the level");
    if (creatures.capacity() < needed)
        creatures.reserve(needed + needed / 4);
    population.occupancy.makeRoom(band, creatures.capacity());
}

void indexPlant(Engine& engine, Tallies& tallies, Point cell)
{
    countPlant(engine, tallies, cell, 1);
}

void addPlant(Engine& engine, Tallies& tallies, SpeciesId species, Point cell, Tick bornAt, Tick ripeAt)
{
    engine.world.plants[cell] = species;
    engine.world.plantBornAt[cell] = bornAt;
    engine.world.plantRipeAt[cell] = ripeAt;
    indexPlant(engine, tallies, cell);
}

void removePlant(Engine& engine, Tallies& tallies, Point cell)
{
    countPlant(engine, tallies, cell, -1);
    engine.world.plants[cell] = kNoSpecies;
    engine.world.plantBornAt[cell] = 0;
    engine.world.plantRipeAt[cell] = 0;
}

void killPlant(Engine& engine, Tallies& tallies, Point cell, Cause cause, SpeciesId killer)
{
    const SpeciesId species = engine.world.plants.valueOr(cell, kNoSpecies);
    if (species == kNoSpecies)
        return;
    removePlant(engine, tallies, cell);
    countDeath(tallies, species, cause, killer);
}

void setTerrain(Engine& engine, Tallies& tallies, Point cell, Terrain terrain, SpeciesId digger)
{
    World& world = engine.world;
    if (world.terrain[cell] == terrain)
        return;
    tallies.openCells += int{isOpen(terrain)} - int{isOpen(world.terrain[cell])};
    tallies.terrainChanged = true;
    world.terrain[cell] = terrain;
    world.dugAt[cell] = engine.now;
    engine.ground.update(world, cell);

    const SpeciesId plant = world.plants.valueOr(cell, kNoSpecies);
    if (plant != kNoSpecies && (engine.populations[plant].species->passes & engine.ground[cell]) == 0)
        killPlant(engine, tallies, cell, Cause::Unsuited, digger);
}

} // namespace warren
