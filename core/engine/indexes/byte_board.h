// A byte for each cell of a level, as eight bitboards, so that 64 cells are compared at once.
#pragma once

#include "core/engine/indexes/bitboard.h"

namespace warren {

class ByteBoard {
public:
    /// Of 64 cells: a word for each bit of a byte.
    struct alignas(64) Planes {
        std::array<std::uint64_t, 8> words{};

        /// A bit for each cell that holds the same in both.
        std::uint64_t matching(const Planes& other) const
        {
            using Pair [[gnu::vector_size(16), gnu::may_alias]] = std::uint64_t;
            const auto* const ours = reinterpret_cast<const Pair*>(this);
            const auto* const theirs = reinterpret_cast<const Pair*>(&other);
            const Pair differs =
                (ours[0] ^ theirs[0]) | (ours[1] ^ theirs[1]) | (ours[2] ^ theirs[2]) | (ours[3] ^ theirs[3]);
            return ~(differs[0] | differs[1]);
        }
    };

    ByteBoard() = default;
    explicit ByteBoard(Size size) : planes_(CellIndex(size).words()) {}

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

    const Planes* planesAt(Cell cell) const { return &planes_[cell >> 6]; }

private:
    std::vector<Planes> planes_;
};

} // namespace warren
