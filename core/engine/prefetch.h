// Turns come in a random order, so on a level that outgrows the cache each would wait for memory. This asks for
// it early, and changes nothing.
#pragma once

#include "core/engine/engine.h"

namespace warren {

inline bool outgrowsCache(Size level)
{
    return level.area() > 256 * 256;
}

/// What a turn on this cell is likely to read first.
[[gnu::always_inline]] inline void prefetchAround(const Engine& engine, const Population& population, Cell centre)
{
    for (const Cell cell : {centre - engine.cells.stride(), centre, centre + engine.cells.stride()}) {
        __builtin_prefetch(&engine.cells[cell]);
        if (population.listing == Listing::Current)
            population.occupancy.prefetch(cell);
    }
}

} // namespace warren
