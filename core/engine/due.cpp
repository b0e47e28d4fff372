#include "core/engine/due.h"

#include "core/engine/life.h"

namespace warren {
namespace {

void makeRoomFor(Queue& queue, std::size_t count)
{
    if (queue.size() < count)
        queue.resize(2 * count);
}

std::size_t queueCreatures(const Band& members, int band, Tick now, Queue& queue, std::size_t count)
{
    makeRoomFor(queue, count + members.size());
    std::uint32_t* const handles = queue.data();
    auto handle = static_cast<std::uint32_t>(handleOf(band, 0));
#pragma GCC unroll 4
    for (const Creature& creature : members) {
        handles[count] = handle++;
        count += std::size_t{creature.dueAt <= now};
    }
    return count;
}

/// The slot whose plants have their turn now, if there is one.
std::optional<std::uint8_t> slotAt(Tick now, Tick pace)
{
    const std::int64_t slots = slotsIn(pace);
    const std::int64_t slot = (now % pace * slots + pace - 1) / pace;
    return slot * pace / slots == now % pace ? std::optional<std::uint8_t>(slot) : std::nullopt;
}

std::size_t queuePlants(const Engine& engine, const Population& population, int band, Queue& queue, std::size_t count)
{
    const Tick pace = population.species->pace;
    const std::optional<std::uint8_t> slot = slotAt(engine.now, pace);
    if (!slot)
        return count;
    const ByteBoard::Planes wanted = ByteBoard::planesOf(*slot);
    const Rect rows = areaOfBand(band, engine.world.size());
    makeRoomFor(queue, count + static_cast<std::size_t>(rows.width * rows.height) + 2);
    std::uint32_t* next = queue.data() + count;
    for (int y = rows.y; y < rows.y + rows.height; ++y) {
        forEachBit(population.plantedWords[y], [&](int word) {
            const Point first{word * kWordBits, y};
            const Cell cell = engine.cells.cellOf(first);
            std::uint64_t bits = *population.board.wordAt(cell);
            if (pace > 1)
                bits &= engine.plantSlots.matching(cell, wanted);
            // A slow plant seldom has more than two cells due in a word, and no branch could predict how many.
            const auto queueNext = [&] {
                *next = plantId(first) + __builtin_ctzll(bits | std::uint64_t{1} << 63);
                next += int{bits != 0};
                bits &= bits - 1;
            };
            queueNext();
            queueNext();
            while (bits != 0)
                queueNext();
        });
    }
    return next - queue.data();
}

} // namespace

std::size_t queueDue(const Engine& engine, const Population& population, int band, Queue& queue, std::size_t count)
{
    return population.isPlant() ? queuePlants(engine, population, band, queue, count)
                                : queueCreatures((*population.herd)[band], band, engine.now, queue, count);
}

} // namespace warren
