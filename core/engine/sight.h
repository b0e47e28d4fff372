// What can be seen from where. Only floor and gaps let sight through.
#pragma once

#include "core/engine/senses.h"

namespace warren {

/// The cells along a line, strictly between its ends, are clear, and it never slips between two others that
/// meet at a corner. Where it runs midway between two cells it takes the one farther from `from`.
inline bool isClearLine(const CellView& cells, Cell from, Point apart, int usualSteps)
{
    // In 65536ths of a cell. Rounding a step up and starting at a half makes halves round away from `from`.
    constexpr int kFractionBits = 16;
    static constexpr auto kStepAside = [] {
        std::array<std::array<int, kMaxReach + 1>, kMaxReach + 1> table{};
        for (int count = 1; count <= kMaxReach; ++count)
            for (int span = 0; span <= count; ++span)
                table[count][span] = ((span << kFractionBits) + count - 1) / count;
        return table;
    }();
    const auto [span, steps] = std::minmax({std::abs(apart.x), std::abs(apart.y)});
    const Cell across = apart.x < 0 ? -1 : 1;
    const Cell down = apart.y < 0 ? -cells.stride() : cells.stride();
    const Cell along = std::abs(apart.x) == steps ? across : down;
    const Cell aside = across + down - along;
    int fraction = 1 << (kFractionBits - 1);
    const Classes* cell = &cells[from];
    Classes common = kClear;
    Classes last = ~Classes{0};
    for (int taken = 0; taken < std::max(steps, usualSteps); ++taken) {
        fraction = (fraction & ((1 << kFractionBits) - 1)) + kStepAside[steps][span];
        const int goesAside = -(fraction >> kFractionBits); // These two are all ones or none.
        const int isBeyond = (steps - 1 - taken) >> 31;
        common &= (last & (cell[along] | cell[aside] | ~goesAside)) | isBeyond;
        cell += along + (aside & goesAside);
        last = *cell;
    }
    return common != 0;
}

/// It is mutual: the line is clear from one end or the other. They are at most kMaxReach apart. It takes as
/// long as for `usualSteps` if they are nearer, since a loop of one length is predicted.
inline bool inLineOfSight(const CellView& cells, Cell from, Point apart, int usualSteps = 0)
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
