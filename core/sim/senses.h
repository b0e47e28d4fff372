// What a creature or plant can tell about the cells around it. Nothing here changes the world.
#pragma once

#include "core/sim/life.h"

namespace warren {

/// Whoever looks. A plant is given as a Creature with a cell and a birth.
struct Asker {
    const Engine& engine;
    const Population& population;
    const Creature& self;
};

/// Terrain and solid creatures allow a creature of this species there.
inline bool hasRoomFor(const Engine& engine, const Species& species, Point cell)
{
    const Grounds ground = engine.ground[cell];
    return (ground & species.passes) != 0 && (ground & kOutside) == 0 &&
           !(species.solid && engine.solids[cell]);
}

/// For a cell inside the level, in a world that has plants.
inline bool plantMatches(const World& world, const Things& things, Point cell)
{
    const SpeciesId plant = world.plants[cell];
    return things.plants[plant] && (things.unripePlants[plant] || isRipe(world, cell));
}

/// Asks about room, plants and marks: all but the ground and creatures.
bool holdsScene(const Asker& asker, const Matcher& things, Point cell);

bool holdsMoreThanGround(const Asker& asker, const Matcher& things, Point cell);

inline bool holds(const Asker& asker, const Matcher& things, Point cell)
{
    const bool ground = (asker.engine.ground[cell] & things.grounds) != 0;
    return things.groundOnly ? ground : ground || holdsMoreThanGround(asker, things, cell);
}

/// Those of the `side` cells from `first` to the right that may match.
inline std::uint64_t candidatesInRow(const Matcher& things, Point first, int side)
{
    std::uint64_t bits = 0;
    for (const Bitboard* board : things.boards)
        bits |= board->from(first);
    return bits & ((std::uint64_t{1} << side) - 1);
}

/// Counts the matching cells of a square, and may stop once it has `enough`.
int countWithin(const Asker& asker, const Matcher& things, Point centre, int radius, int enough);

inline bool fits(const Asker& asker, const Stencil& stencil, Point cell, Orientation orientation)
{
    const Stencil::Rows& rows = stencil.rows[orientation];
    std::uint64_t clashes = 0;
    for (int row = 0; row < rows.count; ++row)
        clashes |= asker.engine.ground.eightFrom(cell + rows.corner + Point{0, row}) & rows.forbidden[row];
    if (clashes != 0)
        return false;
    for (const Stencil::Cell& other : std::span(stencil.cells).first(stencil.beyondGround))
        if (!holds(asker, other.things, cell + other.steps[orientation]))
            return false;
    return true;
}

/// Every cell strictly between the two is floor.
bool inLineOfSight(const Ground& ground, Point from, Point to);

enum class Sense { Touch, Sight };

/// A random one of the matching creatures in a cell. In a crowd it chooses among the first few.
Quarry creatureIn(const Asker& asker, const Things& things, Point cell, std::uint64_t key,
                  Sense sense = Sense::Touch);

} // namespace warren
