// The visits to one species' plants in a band.
#include "core/sim/interpreter.h"
#include "core/sim/phase.h"
#include "core/sim/prefetch.h"

#include <bit>
#include <numeric>

namespace warren {
namespace {

/// The bits of a row's word that are visited in this tick: each once in `pace` ticks, in a scattered order.
std::uint64_t visitedBits(Tick now, Tick pace)
{
    static constexpr auto kFirstBits = [] {
        std::array<int, kWordBits> order{};
        std::iota(order.begin(), order.end(), 0);
        Random(0).shuffle(std::span<int>(order));
        std::array<std::uint64_t, kWordBits + 1> first{};
        for (int count = 0; count < kWordBits; ++count)
            first[count + 1] = first[count] | std::uint64_t{1} << order[count];
        return first;
    }();
    const std::int64_t phase = now % pace;
    return kFirstBits[phase * kWordBits / pace] ^ kFirstBits[(phase + 1) * kWordBits / pace];
}

/// Puts the cells to visit at the front of the queue, row by row, as y * kMaxSide + x.
std::span<std::uint32_t> plantsDue(const Batch& batch, std::vector<std::uint32_t>& queue)
{
    const Population& population = batch.population;
    const Rect rows = areaOfBand(batch.band, batch.engine.world.size());
    const std::uint64_t visited = visitedBits(batch.engine.now, batch.species.pace);
    std::size_t count = 0;
    const std::uint64_t* const planted = population.plantedWords.data();
    for (int y = rows.y; visited != 0 && y < rows.y + rows.height; ++y) {
        if (planted[y] == 0)
            continue;
        if (queue.size() <= count + rows.width)
            queue.resize(2 * (count + rows.width));
        const std::uint64_t mask = std::rotl(visited, static_cast<int>(keyed(population.id, y) % kWordBits));
        const std::uint64_t* const words = &population.cells.wordAt({0, y});
        forEachBit(planted[y], [&](int word) {
            // A slow plant has one cell due or none in most words, which is a coin toss and so takes no
            // branch.
            std::uint64_t bits = words[word] & mask;
            do {
                queue[count] = y * kMaxSide + word * kWordBits + std::countr_zero(bits);
                count += std::size_t{bits != 0};
                bits &= bits - 1;
            } while (bits != 0);
        });
    }
    return std::span(queue).first(count);
}

Point cellQueuedAs(std::uint32_t entry)
{
    return {static_cast<int>(entry % kMaxSide), static_cast<int>(entry / kMaxSide)};
}

void visitPlant(Batch& batch, Interpreter<1>& interpreter, std::uint32_t entry, std::uint64_t key)
{
    Engine& engine = batch.engine;
    const Point cell = cellQueuedAs(entry);
    const Tick bornAt = engine.world.plantBornAt[cell];
    if (engine.world.plants[cell] != batch.population.id || bornAt == engine.now)
        return;
    if (batch.species.lifespan != 0 && engine.now - bornAt > batch.species.lifespan)
        return killPlant(engine, batch.tallies, cell, Cause::OldAge);
    if (!suits(engine, batch.population, cell))
        return killPlant(engine, batch.tallies, cell, Cause::Unsuited);
    Creature self{.bornAt = bornAt, .cell = cell};
    batch.turns[0].begin(self, Handle::None, key, entry);
    std::uint8_t activity = 0;
    interpreter.follow(1, [&](const CompiledRule& rule, Lanes /*lanes*/) { activity = rule.activity; });
    batch.tallies.of(Figure::ActivityTicks, batch.population.id, activity) += batch.species.pace;
    batch.turns[0].self = nullptr;
}

} // namespace

WARREN_INNER_LOOP void plantsAct(Batch& batch, std::vector<std::uint32_t>& queue, std::uint64_t key)
{
    const std::span due = plantsDue(batch, queue);
    shuffleTurns(due, key, batch.band);
    Interpreter<1> interpreter(batch);
    const bool large = outgrowsCache(batch.engine.world.size());
    const bool makes = !batch.population.program.makes.empty();
    for (std::size_t turn = 0; turn < due.size(); ++turn) {
        if (large && turn + kTurnsAhead < due.size())
            prefetchAround(batch, cellQueuedAs(due[turn + kTurnsAhead]));
        if (makes)
            makeRoomForNewcomers(batch, 1);
        visitPlant(batch, interpreter, due[turn], key);
    }
}

} // namespace warren
