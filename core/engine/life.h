// The few ways that a world changes. Each keeps the engine's classes, lists, boards and tallies in step with
// it.
#pragma once

#include "core/engine/engine.h"
#include "core/world/random.h"

namespace warren {

constexpr std::uint64_t kEveryBand = ~std::uint64_t{0};

inline void list(Engine& engine, Population& population, Handle handle, Cell cell)
{
    population.occupancy.add(handle, cell);
    if (population.classes != 0)
        engine.cells[cell] |= population.classes;
    if (!population.board.empty())
        population.board.set(cell, true);
}

inline void unlistOne(Engine& engine, Population& population, Handle handle, Cell cell)
{
    const bool wasLast = population.occupancy.remove(handle, cell);
    if (population.classes != 0)
        engine.cells[cell] &= wasLast ? ~population.classes : ~Classes{0};
    if (!population.board.empty())
        population.board.set(cell, !wasLast);
}

/// One of the species may now be seen on the cell.
inline void show(Population& population, Cell cell)
{
    if (!population.shown.empty())
        population.shown.set(cell, true);
}

/// Puts a solid creature on a free cell, or with Handle::None takes it off.
inline void toggleSolid(Engine& engine, Population& population, Handle handle, Cell cell)
{
    engine.cells[cell] ^= kTaken | population.classes;
    if (population.occupancy.exists())
        population.occupancy.setOnly(handle, cell);
    if (!population.board.empty())
        population.board.flip(cell);
}

/// The same for two cells. A turn's own view of them is quicker to reach.
inline void moveSolid(const CellView& cells, Population& population, Handle handle, Cell from, Cell to)
{
    const Classes own = kTaken | population.classes;
    cells[from] ^= own;
    cells[to] ^= own;
    if (population.occupancy.exists()) {
        population.occupancy.setOnly(Handle::None, from);
        population.occupancy.setOnly(handle, to);
    }
    if (!population.board.empty()) {
        population.board.flip(from);
        population.board.flip(to);
    }
    show(population, to);
}

inline void enter(Engine& engine, Population& population, Handle handle, Cell cell)
{
    if (population.solid)
        toggleSolid(engine, population, handle, cell);
    else if (population.listing == Listing::Current)
        list(engine, population, handle, cell);
    else
        return;
    show(population, cell);
}

inline void leave(Engine& engine, Population& population, Handle handle, Cell cell)
{
    if (population.solid)
        return toggleSolid(engine, population, Handle::None, cell);
    if (population.listing == Listing::Current)
        unlistOne(engine, population, handle, cell);
}

/// Gives a creature another cell, and leaves its lists to the caller.
inline void setCell(Tallies::Population& tally, Handle handle, Creature& creature, Point cell)
{
    creature.cell = cell;
    if (bandOf(cell.y) != bandOf(handle)) [[unlikely]] {
        tally.untidyBands |= bitOfBand(bandOf(handle));
        tally.hasStrays = true;
        tally.hasFarStrays |= std::abs(bandOf(cell.y) - bandOf(handle) % kNursery) > 1;
    }
}

/// For a creature that has left its old cell.
inline void arrive(Engine& engine, Tallies& tallies, Population& population, Handle handle,
                   Creature& creature, Cell cell)
{
    enter(engine, population, handle, cell);
    setCell(tallies.populations[population.id], handle, creature, engine.cells.pointOf(cell));
}

/// A creature that has just appeared. It acts from the next tick.
inline Creature newCreature(Tick now, Point cell, Energy energy, Facing facing)
{
    return {.energy = energy, .bornAt = now, .dueAt = now + 1, .cell = cell, .facing = facing};
}

/// With a starting energy and a facing of its own.
inline Creature newCreature(Tick now, Point cell, const Species& species, Random& random)
{
    const Energy energy = random.in(species.startEnergy);
    return newCreature(now, cell, energy, static_cast<Facing>(random.below(4)));
}

/// The first tick at which one that was born then is too old.
inline Tick endOfLife(const Species& species, Tick bornAt)
{
    return species.lifespan == 0 ? std::numeric_limits<Tick>::max() : bornAt + species.lifespan + 1;
}

/// That state if the species has it, and else its first.
inline StateId stateFor(const Species& species, StateId state)
{
    return species.states.empty() ? 0 : species.state(state) ? state : species.states.front().id;
}

/// It is in one of its species' states, it holds no more energy than its species can, and its next turn comes
/// when its life ends at the latest.
inline void fitTo(const Species& species, Creature& creature, Tick now)
{
    creature.state = stateFor(species, creature.state);
    creature.energy = std::min(creature.energy, species.maxEnergy);
    creature.dueAt = std::min(creature.dueAt, std::max(endOfLife(species, creature.bornAt), now + 1));
}

/// After this, one more can join a band or a nursery. The others there may have moved in memory.
void makeRoom(Population& population, int band);

/// Into the nursery of the band at work, wherever the creature stands. The species has to settle later.
inline Handle addCreature(Engine& engine, Tallies& tallies, Population& population, int band,
                          Creature creature)
{
    Band& nursery = population.nurseries[band];
    if (nursery.creatures.size() == nursery.creatures.capacity()) [[unlikely]]
        makeRoom(population, kNursery + band);
    if (nursery.creatures.size() == nursery.creatures.capacity())
        __builtin_unreachable(); // Lets the compiler build the creature in its place.
    const Handle handle = handleOf(kNursery + band, nursery.size());
    creature.energy = std::min(creature.energy, population.maxEnergy);
    creature.state = creature.state == 0 ? population.firstState : creature.state;
    nursery.creatures.push_back(creature);
    for (std::size_t column = 0; column < population.columns; ++column)
        nursery.values.push_back(population.species->columns[column].isTick
                                     ? engine.now
                                     : population.species->columns[column].start);
    if (population.solid || population.listing == Listing::Current)
        enter(engine, population, handleOf(kNursery + band, nursery.size() - 1),
              engine.cells.cellOf(creature.cell));
    Tallies::Population& tally = tallies.populations[population.id];
    ++tally.living;
    tally.untidyBands |= bitOfBand(band);
    tally.hasStrays = true;
    return handle;
}

/// It only writes to the creature, so as not to wait for memory.
inline void removeCreature(Engine& engine, Tallies& tallies, CreatureRef who, Cell cell)
{
    Creature& creature = engine.creatureAt(who);
    leave(engine, engine.populations[who.species], who.handle, cell);
    creature.flags = Creature::Gone;
    creature.dueAt = std::numeric_limits<Tick>::max();
    --tallies.populations[who.species].living;
    tallies.populations[who.species].untidyBands |= bitOfBand(bandOf(who.handle));
}

inline void countDeath(Tallies& tallies, SpeciesId species, Cause cause, SpeciesId killer = kNoSpecies)
{
    ++tallies.of(Figure::Deaths, species, static_cast<std::size_t>(cause));
    if (killer != kNoSpecies)
        ++tallies.of(Figure::KilledBy, species, killer);
}

inline void killCreature(Engine& engine, Tallies& tallies, CreatureRef who, Cell cell, Cause cause,
                         SpeciesId killer = kNoSpecies)
{
    removeCreature(engine, tallies, who, cell);
    countDeath(tallies, who.species, cause, killer);
}

/// When the plant on a cell would be ripe, if it were sown or grazed now.
Tick nextRipening(const Engine& engine, const Population& plant, Point cell, Random& random);

/// Whether the plant on a cell lives through being eaten or reaped.
bool keepsItsRoots(const Engine& engine, Point cell, Random& random);

/// See kPlantPhases. It is never 0.
std::uint16_t phaseOfPlant(const Engine& engine, Point cell);

/// A plant takes its turns in one of this many slots, which are spread evenly over its pace.
constexpr int slotsIn(Tick pace)
{
    return std::min(pace, 256);
}

/// Sees to it that a plant with a lifespan dies in time. One that has moved may move again, so for that this
/// does nothing until its last turn.
void expectWithering(Engine& engine, Tallies& tallies, const Species& species, Point cell);

/// Enters a plant that the world already has.
void indexPlant(Engine& engine, Tallies& tallies, Point cell);

/// On a bare cell, whose state and values have been set. See sow() for a new one.
void addPlant(Engine& engine, Tallies& tallies, SpeciesId species, Point cell, Tick bornAt, Tick ripeAt,
              std::uint16_t phase = 0);

void removePlant(Engine& engine, Tallies& tallies, Point cell);

/// Does nothing to a bare cell.
void killPlant(Engine& engine, Tallies& tallies, Point cell, Cause cause, SpeciesId killer = kNoSpecies);

/// A ripe plant has been grazed or reaped, and lives on.
void regrowPlant(Engine& engine, Tallies& tallies, Point cell, Random& random);

/// At the end of a tick: some ripen, and some die of old age.
void agePlants(Engine& engine);

inline void indexMark(Engine& engine, Cell cell)
{
    engine.cells[cell] |= kMarked;
    engine.marked.set(cell, true);
}

/// Kills a plant that cannot live on the new terrain. Stairs stay as they are.
void setTerrain(Engine& engine, Tallies& tallies, Point cell, Surface surface, SpeciesId digger = kNoSpecies);

/// Between ticks: kills those for which `doomed(population, creature)` holds.
template <class Doomed>
void removeCreatures(Engine& engine, Doomed doomed)
{
    for (Population& population : engine.populations) {
        const Herd& herd = engine.world.herds[population.id];
        for (int band = 0; band < static_cast<int>(herd.size()); ++band)
            for (std::size_t slot = 0; slot < herd[band].size(); ++slot)
                if (!herd[band][slot].has(Creature::Gone) && doomed(population, herd[band][slot]))
                    killCreature(engine, engine.tallies(), {population.id, handleOf(band, slot)},
                                 engine.cells.cellOf(herd[band][slot].cell), Cause::Removed);
    }
}

/// Between ticks.
void setLock(Engine& engine, Point cell, Lock lock);

} // namespace warren
