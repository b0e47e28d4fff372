#include "core/sim/settle.h"

#include "core/sim/life.h"

namespace warren {
namespace {

/// Tidying a creature costs about a quarter of a turn.
std::int64_t workIn(const Herd& herd)
{
    std::size_t creatures = 0;
    for (const std::vector<Creature>& band : herd)
        creatures += band.size();
    return static_cast<std::int64_t>(creatures / 4);
}

void wipe(Population& population, Rect rows)
{
    population.occupancy.clear(rows);
    for (int y = rows.y; !population.cells.empty() && y < rows.y + rows.height; ++y)
        for (int x = 0; x < rows.width; x += kWordBits)
            population.cells.wordAt({x, y}) = 0;
}

/// Drops the dead, and sets aside those that have left the band. Returns how many of the first kept their
/// slots.
std::size_t compact(std::vector<Creature>& creatures, int band, std::vector<Creature>& emigrants)
{
    const auto isOutside = [top = band * kBandRows](const Creature& one) {
        return static_cast<unsigned>(one.cell.y - top) >= kBandRows;
    };
    const auto leaves = [&](const Creature& one) { return one.has(Creature::Gone) || isOutside(one); };
    const std::size_t unmoved = std::ranges::find_if(creatures, leaves) - creatures.begin();
    Creature* kept = creatures.data() + unmoved;
    for (const Creature& creature : std::span(creatures).subspan(unmoved)) {
        const bool gone = creature.has(Creature::Gone);
        if (isOutside(creature)) [[unlikely]] {
            if (!gone)
                emigrants.push_back(creature);
            continue;
        }
        *kept = creature;
        kept += int{!gone};
    }
    creatures.resize(kept - creatures.data());
    return unmoved;
}

/// Only a solid species can be listed still, and then only the handles from `unmoved` on have changed.
void relist(Population& population, int band, std::span<const Creature> creatures, std::size_t unmoved)
{
    const bool listed = population.listing == Listing::Current;
    if (population.solid)
        for (std::size_t slot = listed ? unmoved : 0; slot < creatures.size(); ++slot)
            population.occupancy.setOnly(handleOf(band, slot), creatures[slot].cell);
    else
        population.occupancy.addBand(band, creatures);
    if (!listed && !population.cells.empty())
        for (const Creature& creature : creatures)
            population.cells.set(creature.cell, true);
}

WARREN_INNER_LOOP void settleBand(Engine& engine, Population& population, int band, CreatureId firstId)
{
    std::vector<Creature>& creatures = engine.world.herds[population.id][band];
    for (std::size_t slot = population.settled[band]; slot < creatures.size(); ++slot, ++firstId)
        if (creatures[slot].id == 0)
            creatures[slot].id = firstId;
    const std::size_t unmoved = compact(creatures, band, population.emigrants[band]);
    makeRoom(engine, population, band, 0);
    if (population.listing == Listing::Stale)
        wipe(population, areaOfBand(band, engine.world.size()));
    if (population.occupancy.exists())
        relist(population, band, creatures, unmoved);
}

/// Nothing takes a creature farther than the next band.
void admitEmigrants(Engine& engine, Population& population, int band)
{
    Herd& herd = engine.world.herds[population.id];
    for (const int from : {band - 1, band + 1}) {
        if (from < 0 || from == std::ssize(herd))
            continue;
        for (const Creature& creature : population.emigrants[from]) {
            if (bandOf(creature.cell.y) != band)
                continue;
            makeRoom(engine, population, band, 1);
            if (population.listing == Listing::Current)
                list(population, handleOf(band, herd[band].size()), creature.cell);
            herd[band].push_back(creature);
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
    const Herd& herd = engine.world.herds[population.id];
    engine.threads.forEvenThenOddBands(workIn(herd), [&](int band, int /*thread*/) {
        for (const Creature& creature : herd[band]) {
            population.occupancy.setOnly(Handle::None, creature.cell);
            if (!population.cells.empty())
                population.cells.set(creature.cell, false);
        }
    });
}

bool hasNewcomers(const Engine& engine, const Population& population)
{
    return !std::ranges::equal(engine.world.herds[population.id], population.settled, {},
                               [](const std::vector<Creature>& band) { return band.size(); });
}

void settle(Engine& engine, Population& population)
{
    // A solid creature is alone in its list, so there is no order to restore.
    if (!population.solid)
        unlist(engine, population);
    Herd& herd = engine.world.herds[population.id];
    std::array<CreatureId, bandOf(kMaxSide)> firstIds; // NOLINT(*-member-init): filled as far as it is read.
    for (std::size_t band = 0; band < herd.size(); ++band) {
        firstIds[band] = engine.world.nextId;
        engine.world.nextId += herd[band].size() - population.settled[band];
    }
    const std::int64_t work = workIn(herd);
    engine.threads.forEachBand(work, [&](int band, int /*thread*/) {
        population.emigrants[band].clear();
        if (!herd[band].empty() || population.listing == Listing::Stale)
            settleBand(engine, population, band, firstIds[band]);
    });
    population.listing = population.occupancy.exists() ? Listing::Current : Listing::Empty;
    engine.threads.forEachBand(work,
                               [&](int band, int /*thread*/) { admitEmigrants(engine, population, band); });
    for (ThreadState& worker : engine.workers)
        worker.tallies.strayed.reset(population.id);
}

} // namespace warren
