// A bit for each cell of a level.
#pragma once

#include "core/engine/indexes/cell.h"

#include <bit>
#include <vector>

namespace warren {

/// Calls `visit(index)` for each set bit, lowest first.
template <class Visit>
[[gnu::always_inline]] inline void forEachBit(std::uint64_t bits, Visit visit)
{
    for (; bits != 0; bits &= bits - 1)
        visit(__builtin_ctzll(bits));
}

/// Without the instruction, which not every x86-64 has, std::popcount is a call into a library.
constexpr int countBits(std::uint64_t bits)
{
    bits -= (bits >> 1) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2) & 0x3333333333333333U);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

/// No word holds cells of two rows, so threads that keep to their own rows share nothing.
class Bitboard {
public:
    Bitboard() = default;

    explicit Bitboard(Size size, bool filled = false)
        : index_(size), words_(index_.words(), filled ? ~std::uint64_t{0} : 0)
    {
    }

    bool empty() const { return words_.data() == nullptr; }
    bool operator[](Cell cell) const { return ((*wordAt(cell) >> (cell & 63)) & 1) != 0; }
    bool operator[](Point point) const { return (*this)[index_.cellOf(point)]; }

    void set(Cell cell, bool on)
    {
        std::uint64_t& word = *wordAt(cell);
        word = (word & ~(std::uint64_t{1} << (cell & 63))) | (std::uint64_t{on} << (cell & 63));
    }

    void flip(Cell cell) { *wordAt(cell) ^= std::uint64_t{1} << (cell & 63); }
    void set(Point point, bool on) { set(index_.cellOf(point), on); }

    /// This cell in the lowest bit, and the 63 to its right.
    std::uint64_t from(Point point) const
    {
        const Cell cell = index_.cellOf(point);
        return (wordAt(cell)[0] >> (cell & 63)) | (wordAt(cell)[1] << 1 << (63 - (cell & 63)));
    }

    /// Eight cells to a byte.
    const std::byte* bytes() const { return reinterpret_cast<const std::byte*>(words_.data()); }

    std::uint64_t* wordAt(Cell cell) { return &words_[cell >> 6]; }
    const std::uint64_t* wordAt(Cell cell) const { return &words_[cell >> 6]; }

private:
    CellIndex index_;
    std::vector<std::uint64_t> words_;
};

} // namespace warren
