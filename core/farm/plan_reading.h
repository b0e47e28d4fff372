// Reads what the key table's rows for farms describe.
#pragma once

#include "core/language/client.h"
#include "core/language/reading/vocabulary.h"

namespace warren {

/// Reads the `farm`, `goal` and `milestones` of a scenario, whose parts fill in the farm's keys that it
/// leaves out.
void readFarm(Design& design, const Cast& cast, Vocabulary& vocabulary, const Positions& positions);

} // namespace warren
