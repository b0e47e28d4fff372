// The terrain and its locks as rules read them: a byte of Grounds a cell, and bitboards for counting.
#pragma once

#include "core/rules/things.h"
#include "core/sim/bitboard.h"
#include "core/world/world.h"

#include <cstring>
#include <map>

namespace warren {

constexpr Grounds kLocked = 1 << 6;  // Beside the bit of its terrain.
constexpr Grounds kOutside = 1 << 7; // Beside the bit of bedrock.

class Ground {
public:
    Ground() = default;
    explicit Ground(const World& world);

    Grounds operator[](Point cell) const { return cells_[indexOf(cell)]; }

    /// This cell in the lowest byte, and the seven to its right.
    std::uint64_t eightFrom(Point cell) const
    {
        std::uint64_t eight = 0;
        std::memcpy(&eight, &cells_[indexOf(cell)], sizeof eight);
        return eight;
    }

    /// The cells that are any of these, kept up to date from now on.
    const Bitboard& boardOf(Grounds grounds);

    /// After the world's terrain or lock has changed there.
    void update(const World& world, Point cell);

private:
    std::ptrdiff_t indexOf(Point cell) const { return origin_ + cell.y * stride_ + cell.x; }

    Size size_;
    std::ptrdiff_t stride_ = 0;
    std::ptrdiff_t origin_ = 0;
    std::vector<Grounds> cells_;
    std::map<Grounds, Bitboard> boards_;
};

} // namespace warren
