// Turns come in a random order, so on a level that outgrows the cache each would wait for memory. These ask
// for it early. They change nothing.
#pragma once

#include "core/engine/turn.h"

namespace warren {

constexpr std::size_t kTurnsAhead = 6;

inline bool outgrowsCache(Size level)
{
    return level.area() > 256 * 256;
}

/// For a band with so many turns that they will read most of it: in order it comes far faster than at random.
/// Returns false, and does nothing, if they are fewer.
bool prefetchBand(const Turn& turn, std::size_t turns);

/// What a turn on this cell is likely to read first.
[[gnu::always_inline]] inline void prefetchAround(const Turn& turn, Point point)
{
    const Cell centre = turn.cells.cellOf(point);
    for (const Cell cell : {centre - turn.cells.stride(), centre, centre + turn.cells.stride()}) {
        __builtin_prefetch(&turn.cells[cell]);
        if (turn.population.listing == Listing::Current)
            __builtin_prefetch(turn.population.occupancy.heads(cell, 1).data());
    }
    if (turn.population.isPlant())
        __builtin_prefetch(&(*turn.engine.plantBornAt)[point]);
}

} // namespace warren
