// Works out what state a design has, from the words that it uses.
#pragma once

#include "core/language/design.h"

namespace warren {

constexpr std::size_t kMaxColumns = 64;

/// Fills in the design's `state` and each species' `columns`. Species that become each other share theirs.
/// Throws InputError.
void declareState(Design& design);

} // namespace warren
