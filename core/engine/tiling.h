// A busy phase is cut into tiles, so that threads can share it and each part fits the cache. Each tile takes its
// turns in a random order of its own. So that this favours no place or direction, the edges and the order of the
// tiles are drawn for each phase, and one that stands near an edge may be dealt to either side of it.
#pragma once

#include "core/engine/threads/threads.h"
#include "core/language/species.h"
#include "core/world/random.h"
#include "core/world/world.h"

namespace warren {

/// A change of terrain clears the memos of a square of this radius at most.
constexpr int kWidestMemo = 4;

class Tiling {
public:
    Tiling(Size level, const Species& species, std::int64_t turns, std::uint64_t key);

    /// A row of tiles is near enough the band of its number to be called by it.
    Waves waves() const { return waves_; }
    int columns() const { return columns_; }
    /// Every other column goes first, from this one on.
    int firstColumn() const { return firstColumn_; }

    /// The column and the band that one on this cell is dealt to. The band is its own or one beside it.
    Point tileOf(Point cell, std::uint64_t draw) const
    {
        const int x = cell.x + shift_.x + static_cast<int>(draw >> 27 & (2 * kWidestBlur - 1));
        const int y = cell.y + shift_.y + scaled(draw, 2 * blur_ + 1) - blur_;
        return {x >> columnBits_, std::clamp(bandOf(y + kBandRows) - 1, 0, lastBand_)};
    }

    /// Whether a turn from this row keeps clear of the other bands that may be at work with this one.
    bool mayActAt(int band, int y) const
    {
        const int row = y + shift_.y - band * kBandRows;
        return (band == 0 || row >= -slack_) && (band == lastBand_ || row < kBandRows + slack_);
    }

private:
    static constexpr int kWidestBlur = 16;

    int lastBand_;
    int slack_; // The rows of kMaxReach that the species has no use for.
    int blur_;
    int columnBits_ = 6;
    int columns_ = 1;
    int firstColumn_ = 0;
    Point shift_;
    Waves waves_ = Waves::EvenFirst;
};

} // namespace warren
