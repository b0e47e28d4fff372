#include "core/engine/settle.h"

#include "core/engine/life.h"

#include <cstring>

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

/// Drops the dead, and sets aside those that have left the band. Returns how many of the first kept their
/// slots.
std::size_t compact(Band& members, int band, std::size_t columns, Band& emigrants)
{
    const auto isOutside = [band](const Creature& one) { return bandOf(one.cell.y) != band; };
    const auto leaves = [&](const Creature& one) { return one.has(Creature::Gone) || isOutside(one); };
    const std::size_t unmoved = std::ranges::find_if(members, leaves) - members.begin();
    const std::span creatures(members.creatures);
    Creature* kept = creatures.data() + unmoved;
    for (const Creature& creature : creatures.subspan(unmoved)) {
        const bool stays = !creature.has(Creature::Gone);
        if (isOutside(creature)) [[unlikely]] {
            if (stays)
                append(emigrants, members, &creature - creatures.data(), columns);
            continue;
        }
        if (columns != 0)
            std::memmove(&members.values[(kept - creatures.data()) * columns],
                         &members.values[(&creature - creatures.data()) * columns], columns * sizeof(Value));
        *kept = creature;
        kept += int{stays};
    }
    members.creatures.resize(kept - creatures.data());
    members.values.resize(members.size() * columns);
    return unmoved;
}

/// The same as list() for each of a band that is on no cell yet.
void listBand(Engine& engine, Population& population, int band)
{
    const std::span<const Creature> creatures = (*population.herd)[band].creatures;
    const CellIndex index = engine.cells;
    population.occupancy.addBand(band, creatures, index);
    if (const Classes classes = population.classes; classes != 0)
        for (const Creature& creature : creatures)
            engine.cells[index.cellOf(creature.cell)] |= classes;
    if (!population.board.empty())
        for (const Creature& creature : creatures)
            population.board.set(index.cellOf(creature.cell), true);
}

[[gnu::flatten]] void settleBand(Engine& engine, Population& population, int band, CreatureId firstId)
{
    Band& members = (*population.herd)[band];
    for (std::size_t slot = population.settled[band]; slot < members.size(); ++slot, ++firstId)
        if (members[slot].id == 0) // One that has become this species has its id already.
            members[slot].id = firstId;
    const std::size_t unmoved = compact(members, band, population.columns, population.emigrants[band]);
    population.settled[band] = members.size();
    if (!population.occupancy.exists())
        return;
    population.occupancy.makeRoom(band, members.creatures.capacity());
    if (population.listing == Listing::Stale)
        wipeRows(engine, population, areaOfBand(band, engine.world.size()));
    if (population.listing != Listing::Current)
        return listBand(engine, population, band);
    // Only a solid species can be listed still, and only the handles from `unmoved` on have changed.
    for (std::size_t slot = unmoved; slot < members.size(); ++slot)
        population.occupancy.setOnly(handleOf(band, slot), engine.cells.cellOf(members[slot].cell));
}

/// Nothing takes a creature farther than the next band.
void admitEmigrants(Engine& engine, Population& population, int band)
{
    Herd& herd = *population.herd;
    for (const int from : {band - 1, band + 1}) {
        if (from < 0 || from == std::ssize(herd))
            continue;
        const Band& emigrants = population.emigrants[from];
        for (std::size_t slot = 0; slot < emigrants.size(); ++slot) {
            if (bandOf(emigrants[slot].cell.y) != band)
                continue;
            makeRoom(population, band);
            if (population.listing == Listing::Current)
                list(engine, population, handleOf(band, herd[band].size()),
                     engine.cells.cellOf(emigrants[slot].cell));
            append(herd[band], emigrants, slot, population.columns);
        }
    }
    population.settled[band] = herd[band].size();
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
    const Herd& herd = *population.herd;
    engine.threads.forEvenThenOddBands(workIn(herd), [&](int band, int /*thread*/) {
        for (const Creature& creature : herd[band])
            wipeCell(engine, population, engine.cells.cellOf(creature.cell));
    });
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
        tally.hasNewcomers = tally.hasStrays = false;
    }
    if (untidy == 0)
        return;

    Herd& herd = *population.herd;
    std::array<CreatureId, bandOf(kMaxSide)> firstIds; // NOLINT(*-member-init): filled as far as it is read.
    for (std::size_t band = 0; band < herd.size(); ++band) {
        firstIds[band] = engine.world.nextId;
        engine.world.nextId += herd[band].size() - population.settled[band];
    }
    const std::int64_t work = workIn(herd);
    engine.threads.forEachBand(work, [&](int band, int /*thread*/) {
        population.emigrants[band].creatures.clear();
        population.emigrants[band].values.clear();
        if ((untidy >> band & 1) != 0)
            settleBand(engine, population, band, firstIds[band]);
    });
    population.listing = population.occupancy.exists() ? Listing::Current : Listing::Empty;
    engine.threads.forEachBand(work,
                               [&](int band, int /*thread*/) { admitEmigrants(engine, population, band); });
}

} // namespace warren
