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

std::size_t queuePlants(const Engine& engine, Population& population, int band, Queue& queue,
                        std::size_t count)
{
    const Tick pace = population.visitedEvery;
    const std::optional<std::uint8_t> slot = slotAt(engine.now, pace);
    if (!slot)
        return count;
    const ByteBoard::Planes wanted = ByteBoard::planesOf(*slot);
    const Rect rows = areaOfBand(band, engine.world.size());
    makeRoomFor(queue, count + static_cast<std::size_t>(rows.width * rows.height) + 2);
    std::uint32_t* next = queue.data() + count;
    const std::uint64_t* const board = population.board.wordAt(0);
    const ByteBoard::Planes* const slots = pace > 1 ? engine.plantSlots.planesAt(0) : nullptr;
    const CellIndex cells = engine.cells;
    const std::size_t ofSlot = *slot * cells.words();
    const auto wordOfRow = [&](int y) { return ofSlot + cells.cellOf({0, y}) / kWordBits; };
    population.dueWords.forEachIn(
        wordOfRow(rows.y), wordOfRow(rows.y + rows.height) - 1, [&](std::size_t entry) {
            const std::size_t word = entry - ofSlot;
            const std::uint64_t bits = board[word] & (slots ? slots[word].matching(wanted) : UINT64_MAX);
            if (bits == 0) [[unlikely]]
                return population.dueWords.clear(entry);
            // A slow plant has one or two cells due in a word, and no branch could predict which.
            const std::uint32_t idOfWord = plantId(cells.pointOf(static_cast<Cell>(word * kWordBits)));
            const std::uint64_t others = bits & (bits - 1);
            next[0] = idOfWord + __builtin_ctzll(bits);
            next[1] = idOfWord + __builtin_ctzll(others | std::uint64_t{1} << 63);
            next += 1 + int{others != 0};
            forEachBit(others & (others - 1), [&](unsigned bit) { *next++ = idOfWord + bit; });
        });
    return next - queue.data();
}

} // namespace

std::size_t queueDue(const Engine& engine, Population& population, int band, Queue& queue, std::size_t count)
{
    return population.isPlant() ? queuePlants(engine, population, band, queue, count)
                                : queueCreatures((*population.herd)[band], band, engine.now, queue, count);
}

} // namespace warren
