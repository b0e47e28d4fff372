// Reads the parts of a world that snapshots of format version 1 stored in another way.
#pragma once

#include "core/history/branch.h"
#include "core/world/world.h"

namespace warren {

/// `world` has been read from the bytes as far as today's form goes. Does nothing unless they are of version
/// 1. Throws InputError.
void migrateFromVersion1(World& world, std::string_view bytes, const Design& design);

/// Version 1 carried timers over an edit by their rank and not by their name, so the ticks after an edit that
/// changed a species' timers may not replay as they ran.
bool editsTimers(const Branch& branch);

} // namespace warren
