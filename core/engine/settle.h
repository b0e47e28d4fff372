// Tidies a herd after its creatures have moved, died or been born.
#pragma once

#include "core/engine/engine.h"

namespace warren {

/// Enters the herd of a new engine. Its dead keep their slots until it next settles, as they would have in
/// the engine that the world came from.
void listAll(Engine& engine, Population& population);

/// Empties the species' lists, and stops keeping them until it settles.
void unlist(Engine& engine, Population& population);

/// Drops the dead, gives newborns their ids, moves each creature to its band, and lists them all. The lists'
/// order then follows from the herd's, so a saved world has the same future.
void settle(Engine& engine, Population& population);

} // namespace warren
