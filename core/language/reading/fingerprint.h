// Sums up all of a design that can change a run.
#pragma once

#include "core/language/reading/cast.h"

namespace warren {

/// Leaves out comments, looks, descriptions, markers and the names of rules. The design is the cast's.
std::uint64_t fingerprintOf(const Cast& cast, const Design& design);

} // namespace warren
