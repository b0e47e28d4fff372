// The terrain and its locks as rules read them: a byte of Grounds a cell, and bitboards for counting.
#pragma once

#include "core/rules/things.h"
#include "core/sim/bitboard.h"
#include "core/world/world.h"

#include <cstring>
#include <map>

namespace warren {

constexpr Grounds kLocked = 1 << 6;  // Beside the bit of its terrain.
constexpr Grounds kOutside = 1 << 5; // Beside the bit of bedrock.

/// kSides, and then the corners.
constexpr std::array<Point, 8> kAround{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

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

    static constexpr int kNear = 3;

    /// Counts in a square whose rows each fit one load, from bytes that a turn has usually read already.
    int countNear(Grounds grounds, Point centre, int radius) const
    {
        constexpr std::uint64_t kOnes = 0x0101010101010101U;
        const std::uint64_t wanted = (kOnes >> 8 * (7 - 2 * radius)) * grounds;
        std::uint64_t columns = 0;
        for (int y = -radius; y <= radius; ++y)
            columns += (((eightFrom(centre + Point{-radius, y}) & wanted) + 0x7f * kOnes) >> 7) & kOnes;
        return static_cast<int>(columns * kOnes >> 56);
    }

    /// A bit for each of kSides on which the cell has one of `grounds`.
    unsigned sidesWith(Grounds grounds, Point cell) const
    {
        const Grounds* centre = &cells_[indexOf(cell)];
        if ((centre[-stride_] & centre[1] & centre[stride_] & centre[-1] & grounds) != 0)
            return 0b1111;
        const std::uint32_t sides = centre[-stride_] | centre[1] << 8 | centre[stride_] << 16 |
                                    static_cast<std::uint32_t>(centre[-1]) << 24;
        // Carries each byte that is not zero into its top bit, then gathers the four top bits.
        const std::uint32_t tops = ((sides & grounds * 0x01010101U) + 0x7f7f7f7fU) & 0x80808080U;
        return tops * 0x00204081U >> 28;
    }

    /// A bit for each of kAround that is floor or a door.
    std::uint8_t openAround(Point cell) const
    {
        const Grounds* centre = &cells_[indexOf(cell)];
        unsigned open = 0;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < kAround.size(); ++i)
            open |= unsigned{(centre[kAround[i].y * stride_ + kAround[i].x] & kOpenGround) != 0} << i;
        return static_cast<std::uint8_t>(open);
    }

    const Grounds* addressOf(Point cell) const { return &cells_[indexOf(cell)]; }

    /// Whole rows, with their margins.
    std::span<const Grounds> cellsOf(Rect rows) const
    {
        return std::span(cells_).subspan(indexOf({0, rows.y}), rows.height * stride_);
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
