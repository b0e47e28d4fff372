// A busy phase is cut into bands, so that threads can share it and each part fits the cache. Each band takes
// its turns in a random order of its own. So that this favours no place or direction, the edges and the order
// of the bands are drawn for each phase, and one that stands near an edge may be dealt to either side of it.
#pragma once

#include "core/language/species.h"
#include "core/world/random.h"
#include "core/world/world.h"

namespace warren {

/// A change of terrain clears the memos of a square of this radius at most.
constexpr int kWidestMemo = 4;

class Cut {
public:
    Cut(Size level, const Species& species, Random random)
        : lastBand_(bandCount(level) - 1),
          slack_(std::max(0, kMaxReach - species.reach - (species.digs ? kWidestMemo : 0))),
          blur_(std::min(kWidestBlur, slack_ / 2)), shift_(random.below(kBandRows) - kBandRows / 2),
          parity_(random.below(2))
    {
    }

    /// Every other band goes in the first wave, 0, and the rest in the second.
    int waveOf(int band) const { return (band + parity_) % 2; }

    /// The band that one on this row is dealt to: that of its herd, or one beside it.
    int bandFor(int y, std::uint64_t draw) const
    {
        return std::clamp(bandOf(y + shift_ - blur_ + kBandRows + scaled(draw, 2 * blur_ + 1)) - 1, 0,
                          lastBand_);
    }

    /// Nearly all that are dealt to a band stand here. It may reach past the level.
    Rect areaOf(int band) const
    {
        return {0, band * kBandRows - shift_ - blur_, kMaxSide, kBandRows + 2 * blur_};
    }

    /// Whether a turn from this row keeps clear of the other bands that may be at work with this one.
    bool mayActAt(int band, int y) const
    {
        const int row = y + shift_ - band * kBandRows;
        return (band == 0 || row >= -slack_) && (band == lastBand_ || row < kBandRows + slack_);
    }

private:
    static constexpr int kWidestBlur = 8;

    int lastBand_;
    int slack_; // The rows of kMaxReach that the species has no use for.
    int blur_;
    int shift_;
    int parity_;
};

} // namespace warren
