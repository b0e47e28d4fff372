// The floors of a dungeon share their species and their clock, so they have to say the same of those.
#pragma once

#include "core/language/reading/cast.h"

namespace warren {

/// Throws an InputError if floors differ in `turns`, or in `set` or `without` for a species that both have,
/// unless the dungeon itself settles it. The design's species have their identities.
void checkFloorsAgree(const Cast& cast, const Design& design);

} // namespace warren
