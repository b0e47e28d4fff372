#include "core/engine/tiling.h"

namespace warren {

Tiling::Tiling(Size level, const Species& species, std::int64_t turns, std::uint64_t key)
    : lastBand_(bandCount(level) - 1),
      slack_(std::max(0, kMaxReach - species.reach - (species.digs ? kWidestMemo : 0))),
      blur_(std::min(kWidestBlur, slack_ / 2))
{
    constexpr std::int64_t kTurnsInATile = 1000;
    Random random(key);
    waves_ = random.below(2) == 0 ? Waves::EvenFirst : Waves::OddFirst;
    shift_.y = random.below(kBandRows) - kBandRows / 2;
    while (1 << columnBits_ < level.width && (turns * kBandRows << columnBits_) < kTurnsInATile * level.area())
        ++columnBits_;
    if (1 << columnBits_ >= level.width) {
        ++columnBits_;
        return;
    }
    shift_.x = random.below(1 << columnBits_);
    firstColumn_ = random.below(2);
    columns_ = ((level.width + shift_.x + 2 * kWidestBlur) >> columnBits_) + 1;
}

} // namespace warren
