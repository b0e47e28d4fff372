// Scores values of traits by how long the species that have to survive do so.
#pragma once

#include "core/experiments/balance.h"

namespace warren {

/// 1 if each kept species is alive at the end and never died out. Otherwise less than 1: the share of the
/// ticks that went by before the first was lost or a population exploded. Refused values get 0.
double survivalOf(const Balance& balance, const RunSettings& run, int threads,
                  const std::function<bool(double fraction)>& goOn);

} // namespace warren
