// Reads the parts of a world that snapshots of format version 1 stored in another way.
#pragma once

#include "core/language/design.h"
#include "core/world/world.h"

namespace warren {

/// `world` has been read from the bytes as far as today's form goes. Does nothing unless they are of version
/// 1. Throws InputError.
void migrateFromVersion1(World& world, std::string_view bytes, const Design& design);

} // namespace warren
