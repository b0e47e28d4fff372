// Says in plain words why something cannot be done on a farm.
#pragma once

#include "core/farm/refusal.h"
#include "core/farm/state.h"
#include "core/language/design.h"

#include <string>

namespace warren {

/// A species' name as a sentence has it, or nothing for kNoSpecies.
std::string spokenName(const Design& design, SpeciesId species);
/// "rabbit or vole".
std::string spokenNames(const Design& design, const Things& things);

/// A sentence to the player. `object` is what the chore is done to or with, if that is known.
std::string whyRefused(Refusal refusal, const KeeperMove& move, SpeciesId object, const Design& design);

/// A part of a sentence about a farmhand. `standing` is what the order counts.
std::string whyIdle(Refusal refusal, const Clause& order, std::int64_t standing);

} // namespace warren
