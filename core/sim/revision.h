// Carries a running world over to a later revision of its design.
#pragma once

#include "core/language/design.h"
#include "core/world/world.h"

namespace warren {

/// The name of an event that holds what was done by hand. A run that is past its tick has had that already.
constexpr std::string_view kHandworkEvent = "by hand";

/// Removes what the new design has no place for, parts creatures that have become solid, follows each event
/// to its new index, and starts the counts of rules again.
void carryOver(World& world, const Design& from, const Design& to);

} // namespace warren
