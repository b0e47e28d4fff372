// A byte for each cell of a level, as eight bitboards, so that 64 cells are compared at once.
#pragma once

#include "core/engine/indexes/bitboard.h"

namespace warren {

class ByteBoard {
public:
    /// A word for each bit of a byte.
    struct alignas(64) Planes {
        std::array<std::uint64_t, 8> words{};
    };

    ByteBoard() = default;
    explicit ByteBoard(Size size) : planes_(CellIndex(size).count() / kWordBits) {}

    /// Of 64 cells that all hold this.
    static Planes planesOf(std::uint8_t byte)
    {
        Planes planes;
        for (std::size_t bit = 0; bit < planes.words.size(); ++bit)
            planes.words[bit] = -std::uint64_t{byte >> bit & 1U};
        return planes;
    }

    void set(Cell cell, std::uint8_t byte)
    {
        const std::uint64_t place = std::uint64_t{1} << (cell & 63);
        const Planes wanted = planesOf(byte);
        for (std::size_t bit = 0; std::uint64_t& word : planes_[cell >> 6].words)
            word ^= (word ^ wanted.words[bit++]) & place;
    }

    /// The cells of a bitboard's word that hold what `wanted` does.
    std::uint64_t matching(Cell first, const Planes& wanted) const
    {
        using Pair [[gnu::vector_size(16), gnu::may_alias]] = std::uint64_t;
        const auto* const has = reinterpret_cast<const Pair*>(&planes_[first >> 6]);
        const auto* const wants = reinterpret_cast<const Pair*>(&wanted);
        const Pair differs = (has[0] ^ wants[0]) | (has[1] ^ wants[1]) | (has[2] ^ wants[2]) | (has[3] ^ wants[3]);
        return ~(differs[0] | differs[1]);
    }

private:
    std::vector<Planes> planes_;
};

} // namespace warren
