// Turns come in a random order, so in a band that outgrows the cache each would wait for memory. These ask
// for it early. They change nothing.
#pragma once

#include "core/sim/batch.h"

namespace warren {

constexpr std::size_t kTurnsAhead = 4;

inline bool outgrowsCache(Size level)
{
    return level.area() > 256 * 256;
}

/// Whether so many turns in this band make the others worth calling.
bool outgrowsCache(const Batch& batch, std::size_t turns);

/// The band's rows of the layers that its turns will read. In order they come far faster than at random.
void prefetchCells(const Batch& batch);

/// What a lone turn on this cell is likely to read first.
void prefetchAround(const Batch& batch, Point cell);

inline void prefetchCreature(const Creature& creature)
{
    fetch(&creature.id);
    fetch(&creature.recentRules);
}

/// The first batch of these slots.
void prefetchCreatures(const Batch& batch, std::span<const std::uint32_t> coming);

} // namespace warren
