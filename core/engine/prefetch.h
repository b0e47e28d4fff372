// Turns come in a random order, so on a level that outgrows the cache each would wait for memory. This asks
// for it early, and changes nothing.
#pragma once

#include "core/engine/engine.h"

namespace warren {

inline bool outgrowsCache(Size level)
{
    return level.area() > 256 * 256;
}

/// Calls `visit` for each item, and `prefetch` for it `ahead` items earlier, unless that is 0.
template <class T, class Prefetch, class Visit>
[[gnu::always_inline]] inline void forEachPrefetched(std::span<T> items, std::size_t ahead, Prefetch prefetch,
                                                     Visit visit)
{
    std::ranges::for_each(items.first(std::min(ahead, items.size())), prefetch);
    const T* const lastToPrefetch =
        ahead == 0 ? items.data() : items.data() + items.size() - std::min(ahead, items.size());
    for (T& item : items) {
        if (&item < lastToPrefetch)
            prefetch((&item)[ahead]);
        visit(item);
    }
}

/// For an area with so many turns that they will read most of it: in order it comes far faster than at
/// random. Returns false, and does nothing, if they are fewer.
bool prefetchArea(const Engine& engine, const Population& population, Rect area, std::size_t turns);

/// What a turn on this cell is likely to read first.
[[gnu::always_inline]] inline void prefetchAround(const Engine& engine, const Population& population,
                                                  Cell centre)
{
    for (const Cell cell : {centre - engine.cells.stride(), centre, centre + engine.cells.stride()}) {
        __builtin_prefetch(&engine.cells[cell]);
        if (population.listing == Listing::Current)
            __builtin_prefetch(population.occupancy.headAt(cell));
    }
}

} // namespace warren
