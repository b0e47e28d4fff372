// The limits on one turn, which let distant parts of a level be worked on at the same time.
#pragma once

#include "core/rules/design.h"

namespace warren {

/// Throws at the first rule with which a turn could reach too far or make too many creatures.
void checkTurns(const Design& design);

} // namespace warren
