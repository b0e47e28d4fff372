// A bit for each cell of a level, with a margin so that a look past the edge needs no check.
#pragma once

#include "core/world/geometry.h"

#include <vector>

// For an inner loop: takes in all that it calls, and comes in a second version for processors with AVX2 and
// BMI2, which is chosen at run time.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__)
#define WARREN_INNER_LOOP [[gnu::flatten, gnu::target_clones("arch=x86-64-v3", "default")]]
#else
#define WARREN_INNER_LOOP [[gnu::flatten]]
#endif

namespace warren {

constexpr int kWordBits = 64;
constexpr int kMargin = 64; // Cells on each side. Twice what any turn reaches.

/// Asks for memory that will soon be read. GCC would drop a call that did nothing but the built-in.
[[gnu::always_inline]] inline void fetch(const void* address)
{
    __builtin_prefetch(address);
    asm volatile("");
}

/// Calls `visit(index)` for each set bit, lowest first.
template <class Visit>
[[gnu::always_inline]] inline void forEachBit(std::uint64_t bits, Visit visit)
{
    for (; bits != 0; bits &= bits - 1)
        visit(static_cast<unsigned>(__builtin_ctzll(bits)));
}

/// Without the instruction, which not every x86-64 has, std::popcount is a call into a library.
constexpr int countBits(std::uint64_t bits)
{
    bits -= (bits >> 1) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2) & 0x3333333333333333U);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

/// No word spans two rows, so threads that keep to their own rows share nothing.
class Bitboard {
public:
    Bitboard() = default;
    explicit Bitboard(Size size, bool filled = false)
        : stride_((size.width + 2 * kMargin) / kWordBits + 2),
          words_(stride_ * (size.height + 2 * kMargin), filled ? ~std::uint64_t{0} : 0)
    {
    }

    bool empty() const { return words_.empty(); }
    bool operator[](Point cell) const { return ((words_[wordOf(cell)] >> (cell.x & 63)) & 1) != 0; }

    void set(Point cell, bool on)
    {
        std::uint64_t& word = words_[wordOf(cell)];
        word = (word & ~(std::uint64_t{1} << (cell.x & 63))) | (std::uint64_t{on} << (cell.x & 63));
    }

    /// Where a cell is kept, which is the same in every board of a level.
    struct Place {
        std::size_t word = 0;
        int bit = 0;
    };
    Place placeOf(Point cell) const { return {wordOf(cell), cell.x & 63}; }
    std::size_t wordsInARow() const { return stride_; }

    /// This cell in the lowest bit, and the 63 to its right.
    std::uint64_t from(Point cell) const { return fromPlace(placeOf(cell)); }
    std::uint64_t fromPlace(Place place) const
    {
        return joined(words_[place.word], words_[place.word + 1], place.bit);
    }

    /// The same, where a bit is set if it is in any of so many rows from there down.
    std::uint64_t fromAnyRow(Place place, int rows) const
    {
        std::uint64_t low = 0;
        std::uint64_t high = 0;
#pragma GCC unroll 4
        for (const std::uint64_t* words = &words_[place.word]; rows > 0; --rows, words += stride_) {
            low |= words[0];
            high |= words[1];
        }
        return joined(low, high, place.bit);
    }

    /// The word that holds a cell.
    std::uint64_t& wordAt(Point cell) { return words_[wordOf(cell)]; }
    const std::uint64_t& wordAt(Point cell) const { return words_[wordOf(cell)]; }

private:
    static std::uint64_t joined(std::uint64_t low, std::uint64_t high, int bit)
    {
        return (low >> bit) | (high << 1 << (63 - bit));
    }

    std::size_t wordOf(Point cell) const { return (cell.y + kMargin) * stride_ + ((cell.x + kMargin) >> 6); }

    std::size_t stride_ = 0;
    std::vector<std::uint64_t> words_;
};

} // namespace warren
