// Looks over a square of cells on some bitboards, a row at a time.
#pragma once

#include "core/engine/indexes/bitboard.h"

#include <cstring>

namespace warren {

/// The cells of a square that are set in any of some boards, of which there is at least one.
class Square {
public:
    Square(const CellIndex& cells, std::span<const Bitboard* const> boards, Cell centre, int radius)
        : boards_(boards), radius_(radius), middle_((centre - radius) >> 3), shift_((centre - radius) & 7),
          down_(cells.stride() >> 3)
    {
    }

    int radius() const { return radius_; }
    int side() const { return 2 * radius_ + 1; }

    /// Of the row that is `y` below the middle, with the leftmost cell in the lowest bit.
    std::uint64_t row(int y) const
    {
        std::uint64_t bits = strip(middle_ + y * down_) >> shift_;
        if (isWide()) [[unlikely]]
            bits |= strip(middle_ + y * down_ + 1) >> shift_ << 8;
        return bits & rowMask();
    }

    /// If not, it has none.
    bool mayHaveAny() const
    {
        std::uint64_t found = 0;
        for (const Bitboard* board : boards_) {
            const std::byte* const middle = board->bytes() + middle_;
            found |= load(middle);
            for (std::ptrdiff_t up = -radius_ * down_, down = -up; up != 0; up += down_, down -= down_)
                found |= load(middle + up) | load(middle + down);
        }
        return isWide() || (found >> shift_ & rowMask()) != 0;
    }

    /// It may stop once it has `enough`.
    int count(int enough) const
    {
        int count = 0;
        if (isWide()) [[unlikely]] {
            for (int y = -radius_; y <= radius_; ++y)
                count += countBits(row(y));
            return count;
        }
        // Counting bits costs more than shifting them, so as many rows as fit are packed into a word.
        const int fitting = kWordBits / side();
        const std::uint64_t mask = rowMask() << shift_;
        for (int y = -radius_; y <= radius_ && count < enough; y += fitting) {
            const std::ptrdiff_t first = middle_ + y * down_;
            const std::ptrdiff_t end = first + std::min(fitting, radius_ + 1 - y) * down_;
            std::uint64_t cells = 0;
            for (const Bitboard* board : boards_) {
                std::uint64_t packed = 0;
                for (const std::byte* at = board->bytes() + first; at != board->bytes() + end; at += down_)
                    packed = std::rotl(packed, side()) | (load(at) & mask);
                cells |= packed;
            }
            count += countBits(cells);
        }
        return count;
    }

private:
    /// One load holds 56 cells, from any bit of its first byte.
    bool isWide() const { return radius_ >= 28; }
    std::uint64_t rowMask() const { return (std::uint64_t{2} << 2 * radius_) - 1; }

    static std::uint64_t load(const std::byte* first)
    {
        std::uint64_t word = 0;
        std::memcpy(&word, first, sizeof word);
        return word;
    }

    std::uint64_t strip(std::ptrdiff_t first) const
    {
        std::uint64_t bits = load(boards_.front()->bytes() + first);
        for (const Bitboard* board : boards_.subspan(1))
            bits |= load(board->bytes() + first);
        return bits;
    }

    std::span<const Bitboard* const> boards_;
    int radius_;
    std::ptrdiff_t middle_; // The byte of the middle row's first cell,
    int shift_;             // and its bit there.
    std::ptrdiff_t down_;
};

} // namespace warren
