#include "core/engine/settle.h"

#include "core/engine/life.h"

#include <ranges>

namespace warren {
namespace {

/// Tidying a creature costs about a quarter of a turn.
std::int64_t workIn(const Herd& herd)
{
    std::size_t creatures = 0;
    for (const Band& band : herd)
        creatures += band.size();
    return static_cast<std::int64_t>(creatures / 4);
}

/// Takes the species off one cell.
void wipeCell(Engine& engine, Population& population, Cell cell)
{
    population.occupancy.setOnly(Handle::None, cell);
    engine.cells[cell] &= ~population.classes;
    if (!population.board.empty())
        population.board.set(cell, false);
}

/// The same for whole rows, a word of its board at a time.
void wipeRows(Engine& engine, Population& population, Rect rows)
{
    const Classes kept = ~population.classes;
    for (int y = rows.y; y < rows.y + rows.height; ++y) {
        const Cell first = engine.cells.cellOf({0, y});
        population.occupancy.clear(first, rows.width);
        for (Cell cell = first; cell < first + rows.width; cell += kWordBits) {
            if (population.classes != 0)
                for (Classes& word : std::span<Classes, kWordBits>(&engine.cells[cell], kWordBits))
                    word &= kept;
            if (!population.board.empty())
                *population.board.wordAt(cell) = 0;
        }
    }
}

void copy(Band& to, std::size_t place, const Band& from, std::size_t slot, std::size_t columns)
{
    to[place] = from[slot];
    for (std::size_t column = 0; column < columns; ++column)
        to.values[place * columns + column] = from.values[slot * columns + column];
}

void append(Population& population, int band, const Band& from, std::size_t slot)
{
    Band& to = population.band(band);
    if (to.size() == to.creatures.capacity())
        makeRoom(population, band);
    to.creatures.push_back(from[slot]);
    for (const Value value : from.valuesOf(slot, population.columns))
        to.values.push_back(value);
}

/// The slots of those that `isChosen`, ascending, at the front of `slots`. No branch could predict them.
template <class IsChosen>
std::span<const std::uint32_t> slotsWhere(const Band& band, Queue& slots, IsChosen isChosen)
{
    slots.resize(std::max(slots.size(), band.size()));
    std::uint32_t* next = slots.data();
    std::uint32_t slot = 0;
#pragma GCC unroll 2
    for (const Creature& creature : band) {
        *next = slot++;
        next += int{isChosen(creature)};
    }
    return {slots.data(), next};
}

/// Lists a band that is on no cell yet. None of it has gone.
void listBand(Engine& engine, Population& population, int band)
{
    const std::span<const Creature> creatures = (*population.herd)[band].creatures;
    const CellIndex index = engine.cells;
    Classes* const cells = &engine.cells[0];
    population.occupancy.addBand(
        band, creatures, index, [cells, classes = population.classes](Cell cell) { cells[cell] |= classes; });
    if (population.board.empty() && population.shown.empty())
        return;
    for (const Creature& creature : creatures) {
        if (!population.board.empty())
            population.board.set(index.cellOf(creature.cell), true);
        if (!creature.has(Creature::Hidden))
            show(population, index.cellOf(creature.cell));
    }
}

/// What a band knows between the two stages of settling.
struct Departures {
    CreatureId firstId = 0;
    std::span<const std::uint32_t> holes; // The slots that have come free, ascending.
    std::uint64_t destinations = 0;       // The bands that those in its nursery stand in.
};

/// Names the newborns, finds the dead, and moves those that have left the band into its nursery.
[[gnu::flatten]] void depart(Engine& engine, Population& population, int band, Departures& departures)
{
    const Band& members = (*population.herd)[band];
    const auto isOutside = [band](const Creature& one) { return bandOf(one.cell.y) != band; };
    departures.holes = slotsWhere(members, engine.bandRooms[band].holes, [&](const Creature& one) -> bool {
        return int{one.has(Creature::Gone)} | int{isOutside(one)};
    });
    for (const std::uint32_t slot : departures.holes)
        if (isOutside(members[slot]) && !members[slot].has(Creature::Gone)) [[unlikely]]
            append(population, kNursery + band, members, slot);
    std::uint64_t destinations = 0;
    for (CreatureId id = departures.firstId; Creature & newcomer : population.nurseries[band]) {
        newcomer.id = newcomer.id == 0 ? id : newcomer.id; // One that has become this species has its own.
        destinations |= bitOfBand(bandOf(newcomer.cell.y));
        ++id;
    }
    departures.destinations = destinations;
}

/// Takes in those of the nurseries that stand in the band, from at most `reach` bands away. They
/// fill its holes, and its last fill any that are left.
[[gnu::flatten]] void admit(Engine& engine, Population& population, int band, int reach,
                            std::span<const Departures> all, Queue& room)
{
    Band& members = (*population.herd)[band];
    const std::size_t columns = population.columns;
    const bool isListed = population.listing == Listing::Current; // Only a solid species can be still.
    const auto relist = [&](std::size_t slot) {
        if (isListed)
            population.occupancy.setOnly(handleOf(band, slot), engine.cells.cellOf(members[slot].cell));
    };
    std::span holes = all[band].holes;
    for (int from = std::max(band - reach, 0); from <= band + reach && from < std::ssize(all); ++from) {
        if ((all[from].destinations & bitOfBand(band)) == 0)
            continue;
        const Band& nursery = population.nurseries[from];
        const auto arrives = [band](const Creature& one) -> bool {
            return int{!one.has(Creature::Gone)} & int{bandOf(one.cell.y) == band};
        };
        for (const std::uint32_t slot : slotsWhere(nursery, room, arrives)) {
            if (holes.empty()) {
                append(population, band, nursery, slot);
                relist(members.size() - 1);
            } else {
                copy(members, holes.front(), nursery, slot, columns);
                relist(holes.front());
                holes = holes.subspan(1);
            }
        }
    }
    std::size_t size = members.size();
    for (const std::uint32_t hole : holes | std::views::reverse) {
        if (hole != --size) {
            copy(members, hole, members, size, columns);
            relist(hole);
        }
    }
    members.creatures.resize(size);
    members.values.resize(size * columns);
    if (population.listing == Listing::Stale)
        wipeRows(engine, population, areaOfBand(band, engine.world.size()));
    if (population.occupancy.exists() && !isListed)
        listBand(engine, population, band);
}

} // namespace

void unlist(Engine& engine, Population& population)
{
    if (population.listing != Listing::Current)
        return;
    // Where they are dense, wiping every cell is quicker than finding theirs.
    constexpr int kCellsWipedInAVisit = 32;
    const bool dense = engine.living[population.id] * kCellsWipedInAVisit > engine.world.size().area();
    population.listing = dense ? Listing::Stale : Listing::Empty;
    if (dense)
        return;
    const auto wipe = [&](const Band& band) {
        for (const Creature& creature : band)
            wipeCell(engine, population, engine.cells.cellOf(creature.cell));
    };
    const Herd& herd = *population.herd;
    engine.threads.run(2, workIn(herd), [&](int stage, int band, int /*thread*/) {
        if (band % 2 == stage) // Some may have strayed half a band.
            wipe(herd[band]);
    });
    std::ranges::for_each(population.nurseries, wipe);
}

void listAll(Engine& engine, Population& population)
{
    for (int band = 0; population.occupancy.exists() && band < std::ssize(*population.herd); ++band)
        population.occupancy.makeRoom(band, (*population.herd)[band].creatures.capacity());
    population.listing = population.occupancy.exists() ? Listing::Current : Listing::Empty;
    bool hasStrays = false;
    for (int band = 0; band < std::ssize(*population.herd); ++band) {
        for (std::size_t slot = 0; const Creature& creature : (*population.herd)[band]) {
            const Handle handle = handleOf(band, slot++);
            if (creature.has(Creature::Gone))
                continue;
            enter(engine, population, handle, engine.cells.cellOf(creature.cell));
            ++engine.tallies().populations[population.id].living;
            hasStrays |= bandOf(creature.cell.y) != band;
        }
    }
    engine.tallies().populations[population.id].untidyBands = kEveryBand;
    if (hasStrays)
        settle(engine, population);
}

void settle(Engine& engine, Population& population)
{
    // A solid creature is alone in its list, so there is no order to restore.
    if (!population.solid)
        unlist(engine, population);
    const bool relists = population.occupancy.exists() && population.listing != Listing::Current;
    std::uint64_t untidy = relists || !engine.speedups.lazyLists ? kEveryBand : 0;
    bool hasFarStrays = false;
    for (ThreadState& worker : engine.workers) {
        Tallies::Population& tally = worker.tallies.populations[population.id];
        untidy |= std::exchange(tally.untidyBands, 0);
        tally.hasStrays = false;
        hasFarStrays |= std::exchange(tally.hasFarStrays, false);
    }
    if (untidy == 0)
        return;

    const Herd& herd = *population.herd;
    std::vector<Departures> departures(herd.size());
    for (std::size_t band = 0; band < herd.size(); ++band) {
        departures[band] = {engine.world.nextId};
        engine.world.nextId += population.nurseries[band].size();
    }
    const auto settleBand = [&](int stage, int band, int thread) {
        if (stage == 1)
            admit(engine, population, band, hasFarStrays ? kNursery : 1, departures,
                  engine.workers[thread].queue);
        else if ((untidy & bitOfBand(band)) != 0)
            depart(engine, population, band, departures[band]);
    };
    if (hasFarStrays)
        for (const int stage : {0, 1})
            engine.threads.run(1, workIn(herd),
                               [&](int, int band, int thread) { settleBand(stage, band, thread); });
    else
        engine.threads.run(2, workIn(herd), settleBand);
    for (Band& nursery : population.nurseries) {
        nursery.creatures.clear();
        nursery.values.clear();
    }
    population.listing = population.occupancy.exists() ? Listing::Current : Listing::Empty;
}

} // namespace warren
