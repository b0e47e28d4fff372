// The stored fields of a world. New state is a line here, under a new tag, and a check in checkWorld.
#pragma once

#include "core/history/encoding.h"
#include "core/history/farm_fields.h"
#include "core/world/world.h"

namespace warren {

template <class Io>
void describe(Io& io, Point& point)
{
    io(1, point.x);
    io(2, point.y);
}

template <>
inline constexpr bool kStoredInColumns<Rect> = true;

template <class Io>
void describe(Io& io, Rect& rect)
{
    io(1, rect.x);
    io(2, rect.y);
    io(3, rect.width);
    io(4, rect.height);
}

template <>
inline constexpr bool kStoredInColumns<Creature> = true;

template <class Io>
void describe(Io& io, Creature& creature)
{
    io(1, creature.id);
    io(2, creature.energy);
    io(3, creature.bornAt);
    io(4, creature.dueAt);
    io(5, creature.cell.x);
    io(6, creature.cell.y);
    static_assert(kTimers == 3);
    io(7, creature.timers[0]);
    io(8, creature.timers[1]);
    io(9, creature.timers[2]);
    io(10, creature.facing);
    io(11, creature.flags);
    io(12, creature.carried);
    io(13, creature.quarry);
    io(14, creature.target.x);
    io(15, creature.target.y);
    io(16, creature.recentRules);
}

template <>
inline constexpr bool kStoredInColumns<Mark> = true;

template <class Io>
void describe(Io& io, Mark& mark)
{
    io(1, mark.until);
    io(2, mark.owner);
    io(3, mark.kind);
}

template <>
inline constexpr bool kStoredInColumns<std::pair<CensusKey, std::int64_t>> = true;

template <class Io>
void describeTotal(Io& io, CensusKey& key, std::int64_t& total)
{
    io(1, key.figure);
    io(2, key.species);
    io(3, key.detail);
    io(4, total);
}

template <class Io>
void describe(Io& io, std::pair<CensusKey, std::int64_t>& entry)
{
    describeTotal(io, entry.first, entry.second);
}

template <class Io>
void describe(Io& io, World& world)
{
    io(1, world.seed);
    io(2, world.tick);
    io(3, world.nextId);
    io(4, world.terrain);
    io(5, world.locks);
    io(6, world.plants);
    io(7, world.plantBornAt);
    io(8, world.plantRipeAt);
    io(9, world.marks);
    io(10, world.herds);
    io(11, world.events);
    io(12, world.census);
    io(13, world.terrainChangedAt);
    io(14, world.dugAt);
    io(15, world.kills);
    io(16, world.farm);
}

} // namespace warren
