// The terrain and its locks as rules read them: a byte of Grounds a cell, and bitboards for counting.
#pragma once

#include "core/rules/things.h"
#include "core/sim/bitboard.h"
#include "core/world/world.h"

#include <bit>
#include <cstring>
#include <map>

namespace warren {

constexpr Grounds kOutside = 1 << 5; // Beside the bit of bedrock.
constexpr Grounds kLocked = 1 << 6;  // These two are beside the bit of its terrain.
constexpr Grounds kTaken = 1 << 7;   // A solid creature stands there.

/// kSides, and then the corners.
constexpr std::array<Point, 8> kAround{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

/// The same cells in the order of their memory.
constexpr std::array<Point, 8> kRing{{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

constexpr std::uint64_t kEachByte = 0x0101010101010101U;

/// A byte of Grounds for each cell of kRing.
struct Ring {
    std::uint64_t grounds = 0;

    /// A bit for each cell that is one.
    std::uint8_t doors() const { return gathered(planeOf(Terrain::Door)); }
    std::uint8_t open() const { return gathered(planeOf(Terrain::Floor) | planeOf(Terrain::Door)); }

private:
    std::uint64_t planeOf(Terrain terrain) const { return grounds >> static_cast<int>(terrain); }
    static std::uint8_t gathered(std::uint64_t plane)
    {
        return (plane & kEachByte) * 0x0102040810204080U >> 56;
    }
};

/// A bit for each byte of Ground::sidesOf() that has one of `grounds`, which do not include kTaken.
constexpr unsigned sidesWith(Grounds grounds, std::uint32_t sides)
{
    // Carries each byte that is not zero into its top bit, then gathers the four top bits.
    const std::uint32_t tops = ((sides & grounds * 0x01010101U) + 0x7f7f7f7fU) & 0x80808080U;
    return tops * 0x00204081U >> 28;
}

class Ground {
public:
    explicit Ground(const World& world);
    Ground(const Ground&) = delete;
    Ground& operator=(const Ground&) = delete;

    Grounds operator[](Point cell) const { return *addressOf(cell); }

    /// This cell in the lowest byte, and the seven to its right.
    std::uint64_t eightFrom(Point cell) const { return load<std::uint64_t>(addressOf(cell)); }

    static constexpr int kNear = 3;

    /// Counts in a square whose rows each fit one load, from bytes that a turn has usually read already.
    int countNear(Grounds grounds, Point centre, int radius) const
    {
        const std::uint64_t wanted = (kEachByte >> 8 * (7 - 2 * radius)) * grounds;
        const Grounds* row = addressOf(centre - Point{radius, radius});
        std::uint64_t columns = 0;
        for (int y = -radius; y <= radius; ++y, row += stride_)
            columns += (((load<std::uint64_t>(row) & wanted) + 0x7f * kEachByte) >> 7) & kEachByte;
        return static_cast<int>(columns * kEachByte >> 56);
    }

    /// A byte for each of kSides.
    std::uint32_t sidesOf(Point cell) const
    {
        const Grounds* centre = addressOf(cell);
        const std::uint32_t leftAndRight = std::rotr(load<std::uint32_t>(centre - 1) & 0x00ff00ffU, 8);
        return centre[-stride_] | centre[stride_] << 16 | leftAndRight;
    }

    Ring ringAround(Point cell) const
    {
        const Grounds* left = addressOf(cell) - 1;
        const std::uint64_t above = load<std::uint32_t>(left - stride_) & 0xffffffU;
        const std::uint64_t below = load<std::uint32_t>(left + stride_);
        return {above | std::uint64_t{left[0]} << 24 | std::uint64_t{left[2]} << 32 | below << 40};
    }

    const Grounds* addressOf(Point cell) const { return origin_ + cell.y * stride_ + cell.x; }

    /// From a cell's address to that of the cell below.
    std::ptrdiff_t stride() const { return stride_; }

    /// Whole rows, with their margins.
    std::span<const Grounds> cellsOf(Rect rows) const
    {
        return {addressOf({0, rows.y}), static_cast<std::size_t>(rows.height * stride_)};
    }

    /// The cells that are any of these, kept up to date from now on.
    const Bitboard& boardOf(Grounds grounds);

    void setTaken(Point cell, bool taken)
    {
        Grounds& ground = at(cell);
        ground = taken ? ground | kTaken : ground & ~kTaken;
    }

    /// After the world's terrain or lock has changed there.
    void update(const World& world, Point cell);

private:
    template <class Word>
    static Word load(const Grounds* first)
    {
        Word word = 0;
        std::memcpy(&word, first, sizeof word);
        return word;
    }

    Grounds& at(Point cell) { return origin_[cell.y * stride_ + cell.x]; }

    Size size_;
    std::ptrdiff_t stride_ = 0;
    std::vector<Grounds> cells_;
    Grounds* origin_;
    std::map<Grounds, Bitboard> boards_;
};

} // namespace warren
