// What can be seen from where. Only floor lets sight through.
#pragma once

#include "core/engine/senses.h"

namespace warren {

/// The cells along a line, strictly between its ends, are floor, and it never slips between two others that meet
/// at a corner. Where it runs midway between two cells it takes the one farther from `from`.
inline bool isClearLine(const Cells& cells, Cell from, Point apart, int usualSteps)
{
    const int steps = std::max(std::abs(apart.x), std::abs(apart.y));
    // In 65536ths of a cell. Rounding a step up and starting at a half makes halves round away from `from`.
    constexpr int kFractionBits = 16;
    static constexpr auto kStepAlong = [] {
        std::array<std::array<int, kMaxReach + 1>, kMaxReach + 1> table{};
        for (int count = 1; count <= kMaxReach; ++count)
            for (int span = 0; span <= count; ++span)
                table[count][span] = ((span << kFractionBits) + count - 1) / count;
        return table;
    }();
    const Point step{kStepAlong[steps][std::abs(apart.x)], kStepAlong[steps][std::abs(apart.y)]};
    const Cell across = apart.x < 0 ? -1 : 1;
    const Cell down = apart.y < 0 ? -cells.stride() : cells.stride();
    Point gone{1 << (kFractionBits - 1), 1 << (kFractionBits - 1)};
    Cell column = 0;
    Cell row = from;
    Classes common = groundOf(Terrain::Floor);
    for (int taken = 1; taken <= std::max(steps, usualSteps); ++taken) {
        gone = gone + step;
        const Cell lastColumn = std::exchange(column, (gone.x >> kFractionBits) * across);
        const Cell lastRow = std::exchange(row, from + (gone.y >> kFractionBits) * down);
        const Classes isEnd = (steps - 1 - taken) >> 31; // These three are all ones or none.
        const Classes isBeyond = (steps - taken) >> 31;
        const Classes isStraight = -(Classes{column == lastColumn} | Classes{row == lastRow});
        common &= (cells[row + column] | isEnd) & (cells[row + lastColumn] | cells[lastRow + column] | isStraight | isBeyond);
    }
    return common != 0;
}

/// It is mutual: the line is clear from one end or the other. They are at most kMaxReach apart. It takes as long
/// as for `usualSteps` if they are nearer, since a loop of one length is predicted.
inline bool inLineOfSight(const Cells& cells, Cell from, Point apart, int usualSteps = 0)
{
    const bool hasHalves = std::countr_zero<unsigned>(std::max(std::abs(apart.x), std::abs(apart.y))) >
                           std::countr_zero<unsigned>(std::min(std::abs(apart.x), std::abs(apart.y)));
    return isClearLine(cells, from, apart, usualSteps) ||
           (hasHalves && isClearLine(cells, from + cells.offsetOf(apart), Point{} - apart, usualSteps));
}

/// Clears those of a square's cells that no line from its centre could reach, because no floor leads there.
inline void clearWalledOff(Square::Rows& rows, const Square& floor)
{
    Square::Rows open; // NOLINT(*-member-init)
    floor.read(open);
    const auto spread = [](std::uint64_t reached, std::uint64_t through) {
        reached |= ((through + reached) ^ through) & through;
        for (int shift = 1; shift < kWordBits; through &= through >> shift, shift *= 2)
            reached |= reached >> shift & through;
        return reached;
    };
    const int radius = floor.side() / 2;
    const std::uint64_t centre = std::uint64_t{1} << radius;
    const std::uint64_t middle = spread(centre, open[radius] | centre);
    rows[radius] &= middle | middle << 1 | middle >> 1;
    for (const int outwards : {-1, 1}) {
        std::uint64_t nearer = middle;
        for (int row = radius + outwards; row >= 0 && row < floor.side(); row += outwards) {
            const std::uint64_t reached = nearer == 0 ? 0 : spread(nearer & open[row], open[row]);
            rows[row] &= std::exchange(nearer, reached) | reached << 1 | reached >> 1;
        }
    }
}

} // namespace warren
