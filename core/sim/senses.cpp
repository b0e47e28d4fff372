#include "core/sim/senses.h"

namespace warren {
namespace {

constexpr int kCrowd = 8;

bool holdsOther(const Asker& asker, SpeciesId species, Point cell)
{
    const Population& population = asker.engine.populations[species];
    if (!population.cells.empty() && !population.cells[cell])
        return false;
    const Handle first = population.occupancy.first(cell);
    if (first == Handle::None)
        return false;
    return species != asker.population.id || &asker.engine.creatureAt(species, first) != &asker.self ||
           population.occupancy.next(first) != Handle::None;
}

bool markMatches(const Asker& asker, const Things& things, Point cell)
{
    if ((things.ownMarks | things.foreignMarks) == 0)
        return false;
    const Mark mark = asker.engine.world.marks.valueOr(cell, {});
    const bool own = mark.owner == static_cast<std::uint32_t>(asker.self.id);
    return mark.until > asker.engine.now &&
           (((own ? things.ownMarks : things.foreignMarks) >> mark.kind) & 1) != 0;
}

/// Those of a row's candidates that do match. `first` is the cell of the lowest bit.
[[gnu::noinline]] std::uint64_t matchesAmong(const Asker& asker, const Matcher& things, Point first,
                                             std::uint64_t bits)
{
    std::uint64_t doubtful = things.exact ? 0 : bits;
    const Point self = Point(asker.self.cell) - first;
    if (self.y == 0 && !things.groundOnly && self.x >= 0 && self.x < kWordBits)
        doubtful |= bits & (std::uint64_t{1} << self.x);
    forEachBit(doubtful,
               [&](int x) { bits ^= std::uint64_t{!holds(asker, things, first + Point{x, 0})} << x; });
    return bits;
}

} // namespace

[[gnu::noinline, gnu::flatten]] bool holdsTrace(const Asker& asker, const Matcher& things, Point cell)
{
    for (const SpeciesId species : things.fauna)
        if (holdsOther(asker, species, cell))
            return true;
    return markMatches(asker, things, cell);
}

bool holdsScenery(const Asker& asker, const Matcher& things, Point cell)
{
    return (asker.engine.ground[cell] & things.grounds) != 0 ||
           (asker.engine.world.size().contains(cell) &&
            (holdsRoomOrPlant(asker, things, cell) || markMatches(asker, things, cell)));
}

WARREN_INNER_LOOP int countWithin(const Asker& asker, const Matcher& things, Point centre, int radius,
                                  int enough)
{
    const Point corner = centre - Point{radius, radius};
    const int side = 2 * radius + 1;
    // The boards answer alone, except in the asker's own row.
    const int ownRow = things.groundOnly ? -1 : asker.self.cell.y - corner.y;
    const Candidates candidates(asker.engine, things, centre, radius);
    int count = 0;
    for (int row = 0; row < side && count < enough; ++row) {
        const std::uint64_t bits = candidates.inRow(row);
        count += countBits(
            things.exact && row != ownRow ? bits : matchesAmong(asker, things, corner + Point{0, row}, bits));
    }
    return count;
}

bool inLineOfSight(const Ground& ground, Point from, Point to)
{
    const Point apart = to - from;
    const int steps = std::max(std::abs(apart.x), std::abs(apart.y));
    if (steps <= 1)
        return true;
    // In 65536ths of a cell. Rounding a step up and starting at a half makes halves round away from `from`.
    constexpr int kFractionBits = 16;
    const auto stepAlong = [&](int span) { return ((std::abs(span) << kFractionBits) + steps - 1) / steps; };
    const Point step{stepAlong(apart.x), stepAlong(apart.y)};
    const Grounds* const eye = ground.addressOf(from);
    const std::ptrdiff_t across = apart.x < 0 ? -1 : 1;
    const std::ptrdiff_t down = apart.y < 0 ? -ground.stride() : ground.stride();
    Point gone{1 << (kFractionBits - 1), 1 << (kFractionBits - 1)};
    Grounds common = groundOf(Terrain::Floor);
    for (int taken = 1; taken < steps; ++taken) {
        gone = gone + step;
        common &= eye[(gone.x >> kFractionBits) * across + (gone.y >> kFractionBits) * down];
    }
    return common != 0;
}

Quarry creatureIn(const Asker& asker, const Things& things, Point cell, std::uint64_t key, Sense sense)
{
    const Engine& engine = asker.engine;
    if (!engine.world.size().contains(cell))
        return {};
    Quarry chosen;
    Random random(key);
    int found = 0;
    for (const SpeciesId species : things.fauna) {
        const Population& population = engine.populations[species];
        if ((sense == Sense::Sight && !population.species->visible) ||
            (!population.cells.empty() && !population.cells[cell]))
            continue;
        Handle handle = population.occupancy.first(cell);
        for (int looked = 0; looked < kCrowd && handle != Handle::None; ++looked) {
            const Creature* creature = &engine.creatureAt(species, handle);
            const bool unseen = sense == Sense::Sight && creature->has(Creature::Hidden);
            if (creature != &asker.self && !unseen) {
                ++found;
                if (found == 1 || random.below(found) == 0)
                    chosen = {species, handle};
            }
            handle = population.occupancy.next(handle);
        }
    }
    return chosen;
}

} // namespace warren
