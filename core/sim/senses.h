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
    return (ground & species.passes) != 0 && (ground & (species.solid ? kOutside | kTaken : kOutside)) == 0;
}

/// For a cell inside the level, in a world that has plants.
inline bool plantMatches(const World& world, const Things& things, Point cell)
{
    const SpeciesId plant = world.plants[cell];
    return things.plants[plant] && (things.unripePlants[plant] || isRipe(world, cell));
}

/// Asks about room and plants, for a cell inside the level.
inline bool holdsRoomOrPlant(const Asker& asker, const Matcher& things, Point cell)
{
    const Engine& engine = asker.engine;
    const bool isPlant = asker.population.isPlant();
    if (things.free && hasRoomFor(engine, *asker.population.species, cell) &&
        (!isPlant || engine.world.plants[cell] == kNoSpecies))
        return true;
    return things.seesPlants && !(isPlant && cell == Point(asker.self.cell)) &&
           plantMatches(engine.world, things, cell);
}

/// Asks about creatures and marks, for a cell inside the level.
bool holdsTrace(const Asker& asker, const Matcher& things, Point cell);

inline bool holds(const Asker& asker, const Matcher& things, Point cell)
{
    const Grounds ground = asker.engine.ground[cell];
    if (things.groundOnly || (ground & (things.grounds | kOutside)) != 0)
        return (ground & things.grounds) != 0;
    return holdsRoomOrPlant(asker, things, cell) || (things.seesTraces && holdsTrace(asker, things, cell));
}

/// Whether something other than a creature matches there.
bool holdsScenery(const Asker& asker, const Matcher& things, Point cell);

/// The cells of a square that may match, by the matcher's boards.
class Candidates {
public:
    Candidates(const Engine& engine, const Matcher& things, Point centre, int radius)
        : boards_(things.boards), corner_(engine.marked.placeOf(centre - Point{radius, radius})),
          stride_(engine.marked.wordsInARow()), side_(2 * radius + 1),
          columns_((std::uint64_t{1} << side_) - 1)
    {
    }

    bool any() const
    {
        std::uint64_t bits = 0;
        for (const Bitboard* board : boards_)
            bits |= board->fromAnyRow(corner_, side_);
        return (bits & columns_) != 0;
    }

    /// Rows count from the top, and bits from the left.
    std::uint64_t inRow(int row) const
    {
        const Bitboard::Place first{corner_.word + row * stride_, corner_.bit};
        std::uint64_t bits = 0;
        for (const Bitboard* board : boards_)
            bits |= board->fromPlace(first);
        return bits & columns_;
    }

private:
    std::span<const Bitboard* const> boards_;
    Bitboard::Place corner_;
    std::size_t stride_;
    int side_;
    std::uint64_t columns_;
};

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

/// Every cell strictly between the two is floor. They are at most kMaxReach apart.
bool inLineOfSight(const Ground& ground, Point from, Point to);

enum class Sense { Touch, Sight };

/// A random one of the matching creatures in a cell. In a crowd it chooses among the first few.
Quarry creatureIn(const Asker& asker, const Things& things, Point cell, std::uint64_t key,
                  Sense sense = Sense::Touch);

} // namespace warren
