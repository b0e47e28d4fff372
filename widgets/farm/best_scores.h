// The player's best scores, which are kept between launches.
#pragma once

#include "core/farm/state.h"

#include <QString>

#include <optional>

namespace warren {

/// The least of each figure, which may be from different wins. Nothing if the challenge has not been won.
std::optional<Score> bestScoreOf(const std::string& challenge);
void recordScore(const std::string& challenge, const Score& score);

/// "1,200 ticks, 2 farmhands, 1 order", without those of which there are none.
QString textOf(const Score& score);

} // namespace warren
