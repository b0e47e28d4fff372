// Scores values of traits by how long the species that have to survive do so.
#pragma once

#include "core/experiments/balance.h"

namespace warren {

/// 1 if each kept species is alive at the end and never died out. Otherwise less than 1: the share of the
/// ticks that went by before the first was lost or a population exploded. Values that the design refuses get
/// 0.
double survivalOf(const Balance& balance, std::span<const TraitValue> values, std::uint64_t seed, int threads,
                  const std::function<bool(double fraction)>& goOn);

} // namespace warren
