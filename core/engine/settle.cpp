#include "core/engine/settle.h"

#include "core/engine/life.h"

#include <cstring>
#include <stdexcept>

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

void append(Band& to, const Band& from, std::size_t slot, std::size_t columns)
{
    to.creatures.push_back(from[slot]);
    std::ranges::copy(from.valuesOf(slot, columns), std::back_inserter(to.values));
}

/// Copies the living of `from` that stand in a band, from the slot `first` on, to the slots of `to` from `next`
/// on, which have to exist. Calls `passOver(slot, livesElsewhere)` for each. Returns the next slot of `to`.
template <class PassOver>
std::size_t copyResidents(const Band& from, std::size_t first, int band, Band& to, std::size_t next,
                          std::size_t columns, PassOver passOver)
{
    const std::span<const Creature> creatures = from.creatures;
    Creature* kept = to.creatures.data() + next;
    for (const Creature& creature : creatures.subspan(first)) {
        const std::size_t slot = &creature - creatures.data();
        const bool lives = !creature.has(Creature::Gone);
        const bool isInside = bandOf(creature.cell.y) == band;
        passOver(slot, lives & !isInside);
        if (columns != 0)
            std::memmove(&to.values[(kept - to.creatures.data()) * columns], &from.values[slot * columns],
                         columns * sizeof(Value));
        *kept = creature;
        kept += int{lives & isInside};
    }
    return kept - to.creatures.data();
}

void resize(Band& band, std::size_t size, std::size_t columns)
{
    if (size > kMaxSlots)
        throw std::length_error("too many creatures in one part of the level");
    if (size > band.creatures.capacity())
        band.creatures.reserve(size + size / 4);
    band.creatures.resize(size);
    band.values.resize(size * columns);
}

/// Lists those of a band from a slot on. One that is solid may be listed already, under another handle.
void listFrom(Engine& engine, Population& population, int band, std::size_t first)
{
    const Band& members = (*population.herd)[band];
    const std::span creatures = std::span(members.creatures).subspan(first);
    const CellIndex index = engine.cells;
    population.occupancy.makeRoom(band, members.creatures.capacity());
    population.occupancy.addAll(handleOf(band, first), creatures, index);
    if (population.listing == Listing::Current)
        return;
    if (const Classes classes = population.classes; classes != 0)
        for (const Creature& creature : creatures)
            engine.cells[index.cellOf(creature.cell)] |= classes;
    for (Bitboard* board : {&population.board, &population.shown})
        for (const Creature& creature : board->empty() ? creatures.first(0) : creatures)
            board->set(index.cellOf(creature.cell), true);
}

/// What a band knows between the two halves of settling.
struct Departures {
    CreatureId firstId;
    std::uint64_t destinations; // The bands that those in its nursery stand in.
};

/// Names the newborns, drops the dead, moves those that have left the band into its nursery, and lists the rest.
[[gnu::flatten]] void depart(Engine& engine, Population& population, int band, Departures& departures)
{
    Band& members = (*population.herd)[band];
    Band& nursery = population.nurseries[band];
    const std::size_t columns = population.columns;
    const auto leaves = [band](const Creature& one) { return one.has(Creature::Gone) || bandOf(one.cell.y) != band; };
    const std::size_t unmoved = std::ranges::find_if(members, leaves) - members.begin();
    const auto setAside = [&](std::size_t slot, bool hasLeft) {
        if (hasLeft) [[unlikely]]
            append(nursery, members, slot, columns);
    };
    resize(members, copyResidents(members, unmoved, band, members, unmoved, columns, setAside), columns);
    population.occupancy.makeRoom(kNursery + band, nursery.creatures.capacity());
    std::uint64_t destinations = 0;
    for (CreatureId id = departures.firstId; Creature& newcomer : nursery) {
        newcomer.id = newcomer.id == 0 ? id : newcomer.id; // One that has become this species has its own.
        destinations |= bitOfBand(bandOf(newcomer.cell.y));
        ++id;
    }
    departures.destinations = destinations;
    if (population.listing == Listing::Stale)
        wipeRows(engine, population, areaOfBand(band, engine.world.size()));
    if (population.occupancy.exists())
        listFrom(engine, population, band, population.listing == Listing::Current ? unmoved : 0);
}


/// Takes in those of the nurseries that stand in the band. Nothing takes one farther than the next.
[[gnu::flatten]] void admit(Engine& engine, Population& population, int band, std::span<const Departures> all)
{
    Band& members = (*population.herd)[band];
    const std::size_t residents = members.size();
    for (int from = std::max(band - 1, 0); from <= band + 1 && from < std::ssize(all); ++from) {
        if ((all[from].destinations & bitOfBand(band)) == 0)
            continue;
        const Band& nursery = population.nurseries[from];
        const std::size_t next = members.size();
        resize(members, next + nursery.size(), population.columns);
        resize(members, copyResidents(nursery, 0, band, members, next, population.columns, [](std::size_t, bool) {}),
               population.columns);
    }
    if (population.occupancy.exists() && members.size() > residents)
        listFrom(engine, population, band, residents);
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

void settle(Engine& engine, Population& population)
{
    // A solid creature is alone in its list, so there is no order to restore.
    if (!population.solid)
        unlist(engine, population);
    const bool relists = population.occupancy.exists() && population.listing != Listing::Current;
    std::uint64_t untidy = relists || !engine.speedups.lazyLists ? kEveryBand : 0;
    for (ThreadState& worker : engine.workers) {
        Tallies::Population& tally = worker.tallies.populations[population.id];
        untidy |= std::exchange(tally.untidyBands, 0);
        tally.hasStrays = false;
    }
    if (untidy == 0)
        return;

    const Herd& herd = *population.herd;
    std::array<Departures, kNursery> room; // NOLINT(*-member-init): filled as far as it is read.
    const std::span departures = std::span(room).first(herd.size());
    for (std::size_t band = 0; band < herd.size(); ++band) {
        departures[band] = {engine.world.nextId, 0};
        engine.world.nextId += population.nurseries[band].size();
    }
    engine.threads.run(2, workIn(herd), [&](int stage, int band, int /*thread*/) {
        if (stage == 1)
            admit(engine, population, band, departures);
        else if ((untidy & bitOfBand(band)) != 0)
            depart(engine, population, band, departures[band]);
    });
    for (Band& nursery : population.nurseries) {
        nursery.creatures.clear();
        nursery.values.clear();
    }
    population.listing = population.occupancy.exists() ? Listing::Current : Listing::Empty;
}

} // namespace warren
