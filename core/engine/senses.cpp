#include "core/engine/senses.h"

#include "core/engine/indexes/square.h"

namespace warren {
namespace {

/// In a larger crowd of one species on one cell, it chooses among the newest this many that would do.
constexpr std::size_t kCrowd = 1000;

bool holdsOther(const Turn& turn, const Things& things, SpeciesId species, Cell cell)
{
    const Occupancy& occupancy = turn.engine.populations[species].occupancy;
    for (CreatureRef one{species, occupancy.first(cell)}; one.handle != Handle::None;
         one.handle = occupancy.next(one.handle))
        if (one != turn.who() &&
            (things.states.empty() || things.matchesIn(species, turn.engine.creatureAt(one).state)))
            return true;
    return false;
}

bool markMatches(const Turn& turn, const Things& things, Point cell)
{
    const Mark mark = turn.engine.world[kMarks].valueOr(cell, {});
    const bool own = mark.owner == markOwnerOf(turn);
    return mark.until > turn.engine.now &&
           (((own ? things.ownMarks : things.foreignMarks) >> mark.kind) & 1) != 0;
}

/// For a matcher whose boards hold more cells than match.
[[gnu::noinline]] int countOneByOne(const Turn& turn, const Matcher& matcher, Cell centre, int radius,
                                    int enough)
{
    const Square square(turn.cells, matcher.boards, centre, radius);
    int count = 0;
    for (int y = -radius; y <= radius && count < enough; ++y) {
        const Cell first = centre + turn.cells.offsetOf({-radius, y});
        forEachBit(square.row(y), [&](int x) { count += int{holds(turn, matcher, first + x)}; });
    }
    return count;
}

/// Whether the matcher's boards have the asker's cell in a square, though only the asker matches there.
bool countsItself(const Turn& turn, const Matcher& matcher, Cell centre, int radius)
{
    if (centre != turn.cell) {
        const Point apart = Point(turn.self->cell) - turn.cells.pointOf(centre);
        if (std::max(std::abs(apart.x), std::abs(apart.y)) > radius)
            return false;
    }
    for (const Bitboard* board : matcher.boards)
        if ((*board)[turn.cell])
            return !holds(turn, matcher, turn.cell);
    return false;
}

} // namespace

Plant plantOn(const Engine& engine, Point cell, bool inThePast)
{
    if (!engine.plants || !engine.world.size().contains(cell))
        return {};
    if (!inThePast)
        return {(*engine.plants)[cell], engine.plantStates ? (*engine.plantStates)[cell] : StateId{0},
                (*engine.plantBornAt)[cell], isRipe(engine, cell), engine.valuesAt(cell)};
    const PastPlants& past = engine.pastPlants;
    return {past.species[cell], past.states.valueOr(cell, 0), past.bornAt[cell],
            past.ripeAt[cell] <= engine.world.tick, plantValuesAt(past.values, engine.world.size(), cell)};
}

bool holdsScenery(const Turn& turn, const Matcher& matcher, Cell cell)
{
    const Engine& engine = turn.engine;
    const Things& things = matcher.things;
    const Classes word = turn.cells[cell];
    if ((word & (things.grounds | kOutside)) != 0)
        return (word & things.grounds) != 0;
    const Point point = turn.cells.pointOf(cell);
    const bool isItself = turn.population.isPlant() && cell == turn.cell;
    const Classes then =
        !matcher.readsPast
            ? word
            : (word & ~kPlanted) | (engine.pastPlants.species[point] == kNoSpecies ? 0 : kPlanted);
    return ClassMask{0, matcher.mask.room, matcher.mask.blocked}.matches(then) ||
           (things.kinds != 0 && (things.kinds >> engine.world[kKinds].valueOr(point, kPlain) & 1) != 0) ||
           (things.hasMarks() && markMatches(turn, things, point)) ||
           (engine.plants && !isItself && (things.plants[kNoSpecies] || !things.flora.empty()) &&
            plantMatches(engine, matcher, point));
}

bool holdsInWorld(const Turn& turn, const Matcher& matcher, Cell cell)
{
    return std::ranges::any_of(
               matcher.things.fauna,
               [&](SpeciesId other) { return holdsOther(turn, matcher.things, other, cell); }) ||
           holdsScenery(turn, matcher, cell);
}

int countWithin(const Turn& turn, const Matcher& matcher, Cell centre, int radius, int enough)
{
    if (!matcher.exact)
        return countOneByOne(turn, matcher, centre, radius, enough);
    const int itself = int{!matcher.groundOnly && countsItself(turn, matcher, centre, radius)};
    return Square(turn.cells, matcher.boards, centre, radius).count(enough + itself) - itself;
}

CreatureRef creatureIn(const Turn& turn, const Things& things, Cell cell, std::uint64_t key, Sense sense,
                       std::span<const Step> where)
{
    const Engine& engine = turn.engine;
    const bool isChoosy = sense == Sense::Sight || !where.empty() || !things.states.empty();
    const auto wouldDo = [&](CreatureRef other) {
        const Creature& creature = engine.creatureAt(other);
        return (sense != Sense::Sight || isInView(engine.populations[other.species], creature)) &&
               things.matchesIn(other.species, creature.state) &&
               passesAll(turn, where, {cell, turn.orientation(), &creature, other});
    };
    CreatureRef chosen;
    Random random(key);
    int found = 0;
    for (const SpeciesId species : things.fauna) {
        const Occupancy& occupancy = engine.populations[species].occupancy;
        std::array<Handle, kCrowd> crowd; // NOLINT(*-member-init)
        std::size_t count = 0;
        for (CreatureRef one{species, occupancy.first(cell)}; one.handle != Handle::None && count < kCrowd;
             one.handle = occupancy.next(one.handle))
            if (one != turn.who() && (!isChoosy || wouldDo(one)))
                crowd[count++] = one.handle;
        if (count == 0)
            continue;
        found += static_cast<int>(count);
        if (const std::size_t index = found == 1 ? 0 : random.below(found); index < count)
            chosen = {species, crowd[index]};
    }
    return chosen;
}

bool isHabitat(const Engine& engine, const Population& population, Cell cell, bool inAPlantsTurn)
{
    const Program& program = population.program;
    Creature newcomer{.bornAt = engine.now, .cell = engine.cells.pointOf(cell)};
    const Turn turn = Turn::ofOnlooker(engine, population.id, newcomer);
    return passesAll(turn,
                     inAPlantsTurn && !program.pastHabitat.empty() ? program.pastHabitat : program.habitat,
                     turn.subject());
}

} // namespace warren
