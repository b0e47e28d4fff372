// What a creature or plant can tell about the cells around it. Nothing here changes the world.
#pragma once

#include "core/engine/life.h"
#include "core/engine/turn.h"

namespace warren {

/// Terrain and solid creatures allow a creature of this species there.
inline bool hasRoomFor(const Engine& engine, SpeciesId species, Point cell)
{
    return engine.populations[species].room.matches(engine.cells[cell]);
}

/// Only a solid creature can be in the way of that.
inline bool hasRoomToBecome(const Turn& turn, const Population& next)
{
    return !next.solid || turn.population.solid || (turn.cells[turn.cell] & kTaken) == 0;
}

/// A plant is known by its birth and its phase, which stay with it if it moves.
inline std::uint32_t markOwnerOf(const Turn& turn)
{
    return turn.population.isPlant() ? static_cast<std::uint32_t>(keyed(
                                           turn.self->bornAt, phaseOfPlant(turn.engine, turn.self->cell)))
                                     : static_cast<std::uint32_t>(turn.self->id);
}

inline bool isRipe(const Engine& engine, Point cell)
{
    return (engine.cells[cell] & kUnripe) == 0;
}

/// Whether something other than a creature matches there. These two ask the world.
bool holdsScenery(const Turn& turn, const Matcher& matcher, Cell cell);
bool holdsInWorld(const Turn& turn, const Matcher& matcher, Cell cell);

/// Whoever looks never counts.
inline bool holds(const Turn& turn, const Matcher& matcher, Cell cell)
{
    const Classes stored = turn.cells[cell];
    const Classes word = cell == turn.cell ? (stored & ~turn.ownClasses) | kOwnCell : stored;
    if ((word & matcher.doubtful) != 0) [[unlikely]]
        return holdsInWorld(turn, matcher, cell);
    return matcher.mask.matches(word);
}

/// For any cell, now or as it was when the tick began.
Plant plantOn(const Engine& engine, Point cell, bool inThePast);

/// For a cell of the level.
inline bool plantMatches(const Engine& engine, const Matcher& matcher, Point cell)
{
    const Things& things = matcher.things;
    if (!matcher.readsPast && things.states.empty()) {
        const SpeciesId plant = (*engine.plants)[cell];
        return things.plants[plant] && (things.unripePlants[plant] || isRipe(engine, cell));
    }
    const Plant plant = plantOn(engine, cell, matcher.readsPast);
    return things.plants[plant.species] && (things.unripePlants[plant.species] || plant.isRipe) &&
           things.matchesIn(plant.species, plant.state);
}

/// Whether the cell has one of the matcher's plants, even if that is the one who asks.
inline bool holdsPlant(const Turn& turn, const Matcher& matcher, Cell cell)
{
    return (turn.cells[cell] & matcher.plants) != 0 &&
           (matcher.plants != kPlanted || plantMatches(turn.engine, matcher, turn.cells.pointOf(cell)));
}

constexpr int kMostCounted = (2 * kMaxReach + 1) * (2 * kMaxReach + 1);

/// Counts the matching cells of a square, and may stop once it has `enough`.
int countWithin(const Turn& turn, const Matcher& matcher, Cell centre, int radius, int enough);

inline bool isInView(const Population& population, const Creature& creature)
{
    return !creature.has(Creature::Hidden) && population.visibleIn[creature.state];
}

enum class Sense { Touch, Sight };

/// A random one of the matching creatures in a cell, of those that pass the tests.
CreatureRef creatureIn(const Turn& turn, const Things& things, Cell cell, std::uint64_t key,
                       Sense sense = Sense::Touch, std::span<const Step> where = {});

inline bool passesAll(const Turn& turn, std::span<const Step> tests, const Subject& subject)
{
    for (const Step& test : tests)
        if (!test.holds(turn, test, subject))
            return false;
    return true;
}

/// Those of `variants` in which the test holds.
inline Variants variantsPassing(const Turn& turn, const Step& test, const Subject& subject, Variants variants)
{
    if (test.oriented && variants != 1)
        return test.holdsIn(turn, test, subject, variants);
    return test.holds(turn, test, subject) ? variants : 0;
}

/// Whether the tests of the species' habitat hold there.
bool isHabitat(const Engine& engine, const Population& population, Cell cell, bool inAPlantsTurn);

/// Whether the terrain and the species' habitat would let it live there.
inline bool suits(const Engine& engine, const Population& population, Cell cell, bool inAPlantsTurn = false)
{
    const Program& program = population.program;
    const Classes word = engine.cells[cell];
    return (word & population.room.room) != 0 && (word & kOutside) == 0 &&
           ((word & program.suitedHere) != 0 || program.habitat.empty() ||
            isHabitat(engine, population, cell, inAPlantsTurn));
}

inline bool suits(const Engine& engine, const Population& population, Point cell)
{
    return engine.world.size().contains(cell) && suits(engine, population, engine.cells.cellOf(cell));
}

} // namespace warren
