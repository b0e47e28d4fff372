// The few ways that a world changes. Each keeps the engine's lists, bitboards and tallies in step with it.
#pragma once

#include "core/sim/engine.h"
#include "core/world/random.h"

#include <limits>

namespace warren {

inline void list(Population& population, Handle handle, Point cell)
{
    if (population.solid)
        population.occupancy.setOnly(handle, cell);
    else
        population.occupancy.add(handle, cell);
    if (!population.cells.empty())
        population.cells.set(cell, true);
}

inline void enter(Engine& engine, Population& population, Handle handle, Point cell)
{
    if (population.solid)
        engine.ground.setTaken(cell, true);
    if (population.listing == Listing::Current)
        list(population, handle, cell);
}

inline void leave(Engine& engine, Population& population, Handle handle, Point cell)
{
    if (population.solid)
        engine.ground.setTaken(cell, false);
    if (population.listing != Listing::Current)
        return;
    if (population.solid)
        population.occupancy.setOnly(Handle::None, cell);
    else
        population.occupancy.remove(handle, cell);
    if (!population.cells.empty())
        population.cells.set(cell, !population.solid && population.occupancy.first(cell) != Handle::None);
}

/// After this, so many creatures can join the band without moving the others in memory.
void makeRoom(Engine& engine, Population& population, int band, std::size_t more);

/// A creature that has just appeared. It acts from the next tick.
inline Creature newCreature(Tick now, Point cell, Energy energy, Facing facing)
{
    return {.energy = energy,
            .bornAt = now,
            .dueAt = now + 1,
            .cell = cell,
            .timers = {now, now, now},
            .facing = facing};
}

/// With a starting energy and a facing of its own.
inline Creature newCreature(Tick now, Point cell, const Species& species, Random& random)
{
    const Energy energy = random.in(species.startEnergy);
    return newCreature(now, cell, energy, static_cast<Facing>(random.below(4)));
}

/// `band` is the one at work, wherever the creature stands, and has room. The species has to settle later.
[[gnu::always_inline]] inline void addCreature(Engine& engine, Tallies& tallies, Population& population,
                                               int band, const Creature& creature)
{
    std::vector<Creature>& creatures = engine.world.herds[population.id][band];
    enter(engine, population, handleOf(band, creatures.size()), creature.cell);
    if (creatures.size() == creatures.capacity())
        __builtin_unreachable(); // Lets the compiler build the creature in its place.
    creatures.push_back(creature);
    ++tallies.populations[population.id].living;
}

inline void removeCreature(Engine& engine, Tallies& tallies, Population& population, Handle handle,
                           Creature& creature)
{
    leave(engine, population, handle, creature.cell);
    creature.flags |= Creature::Gone;
    creature.dueAt = std::numeric_limits<Tick>::max();
    --tallies.populations[population.id].living;
}

inline void countDeath(Tallies& tallies, SpeciesId species, Cause cause, SpeciesId killer = kNoSpecies)
{
    ++tallies.of(Figure::Deaths, species, static_cast<std::size_t>(cause));
    if (killer != kNoSpecies)
        ++tallies.of(Figure::KilledBy, species, killer);
}

inline void killCreature(Engine& engine, Tallies& tallies, SpeciesId species, Handle handle, Cause cause,
                         SpeciesId killer = kNoSpecies)
{
    removeCreature(engine, tallies, engine.populations[species], handle, engine.creatureAt(species, handle));
    countDeath(tallies, species, cause, killer);
}

inline bool isRipe(const World& world, Point cell)
{
    return world.plantRipeAt[cell] <= world.tick;
}

/// Adds plants that ripen at a tick to the tallies, or with -1 takes one out.
inline void countUnripe(const World& world, Tallies& tallies, SpeciesId species, Tick ripeAt, int plants)
{
    Tallies::Population& tally = tallies.populations[species];
    if (tally.ripening.empty() || ripeAt <= world.tick)
        return;
    tally.unripe += plants;
    tally.ripeningAt(ripeAt) += plants;
}

/// When one that is sown or grazed now will be ripe.
inline Tick nextRipening(const Engine& engine, const Species& plant, Random& random)
{
    const Range regrow = plant.regrow;
    if (regrow.max == 0)
        return engine.world.tick;
    return engine.now + (regrow.min == regrow.max ? regrow.min : random.in(regrow));
}

/// Enters a plant that the world already has.
void indexPlant(Engine& engine, Tallies& tallies, Point cell);
/// On a bare cell.
void addPlant(Engine& engine, Tallies& tallies, SpeciesId species, Point cell, Tick bornAt, Tick ripeAt);
void removePlant(Engine& engine, Tallies& tallies, Point cell);
/// Does nothing to a bare cell.
void killPlant(Engine& engine, Tallies& tallies, Point cell, Cause cause, SpeciesId killer = kNoSpecies);

/// Kills a plant that cannot live on the new terrain.
void setTerrain(Engine& engine, Tallies& tallies, Point cell, Terrain terrain, SpeciesId digger = kNoSpecies);

} // namespace warren
