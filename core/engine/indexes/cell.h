// A cell as one number, in a level with a margin round it, so that a look past the edge needs no check.
#pragma once

#include "core/world/world.h"

namespace warren {

using Cell = std::int32_t;

constexpr int kWordBits = 64;

/// A facing, plus kMirrored if left and right have changed places.
using Orientation = std::uint8_t;
constexpr Orientation kMirrored = 4;
constexpr int kOrientations = 8;

constexpr Orientation orientationOf(Orientation base, int variant)
{
    return static_cast<Orientation>(turned(base, variant) | ((base ^ variant) & kMirrored));
}

/// What to add to a cell for one offset, in each orientation.
using Offsets = std::array<Cell, kOrientations>;

/// kSides, and then the corners.
constexpr std::array<Point, 8> kAround{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

/// Numbers the cells as far as kMaxReach outside a level. Each row starts at a multiple of kWordBits.
class CellIndex {
public:
    CellIndex() = default;

    /// An odd number of words in a row spreads the rows over the cache.
    explicit CellIndex(Size size)
        : stride_((((size.width + 2 * kMaxReach - 1) / kWordBits + 1) | 1) * kWordBits),
          count_(stride_ * (size.height + 2 * kMarginRows)),
          reciprocal_((std::uint64_t{1} << kFractionBits) / stride_ + 1)
    {
        std::ranges::transform(kAround, around_.begin(), [this](Point step) { return offsetOf(step); });
    }

    Cell stride() const { return stride_; }
    Cell count() const { return count_; }
    /// In a bitboard.
    std::size_t words() const { return static_cast<std::size_t>(count_) / kWordBits; }
    Cell offsetOf(Point step) const { return step.y * stride_ + step.x; }
    Cell cellOf(Point point) const { return offsetOf(point + Point{0, kMarginRows}); }
    /// By an index into kAround.
    Cell beside(Cell cell, int side) const { return cell + around_[side]; }

    Point pointOf(Cell cell) const
    {
        const auto row =
            static_cast<int>(static_cast<std::uint32_t>(cell + kMaxReach) * reciprocal_ >> kFractionBits);
        return {cell - row * stride_, row - kMarginRows};
    }

    Offsets offsetsOf(Offset offset) const
    {
        Offsets offsets;
        for (Orientation way = 0; way < kOrientations; ++way)
            offsets[way] = offsetOf(stepOf(offset, turned(way, 0), way >= kMirrored));
        return offsets;
    }

private:
    static constexpr int kMarginRows = kMaxReach + 2;
    static constexpr int kFractionBits = 40;

    Cell stride_ = 0;
    Cell count_ = 0;
    std::uint64_t reciprocal_ = 0;
    std::array<Cell, kAround.size()> around_{};
};

} // namespace warren
