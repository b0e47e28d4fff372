// How a world is stored. Declared state needs no line here.
#pragma once

#include "core/world/encoding.h"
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
    io(10, creature.facing);
    io(11, creature.flags);
    io(12, creature.carried);
    io(13, creature.quarry);
    io(14, creature.target.x);
    io(15, creature.target.y);
    io(16, creature.recentRules);
    io(17, creature.state);
}

template <class Io>
void describe(Io& io, Band& band)
{
    io(1, band.creatures);
    io(2, band.values);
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

/// A world's declared state, each under its own tag. Reading has to be told of all that there can be.
struct StoredState {
    World& world;
    std::span<const Declaration* const> known; // By tag.
};

inline void describe(Encoder& encoder, StoredState& stored)
{
    for (const auto& [state, value] : stored.world.declared)
        if (state)
            state->save(encoder, value);
}

inline void describe(Decoder& decoder, StoredState& stored)
{
    for (const Declaration* state : stored.known)
        if (std::any value = state->load(decoder); value.has_value())
            stored.world.put(*state, std::move(value));
}

template <class Io>
void describeWorld(Io& io, StoredState stored)
{
    World& world = stored.world;
    io(1, world.seed);
    io(2, world.tick);
    io(3, world.nextId);
    io(4, world.terrain);
    io(11, world.events);
    io(12, world.census);
    io(13, world.terrainChangedAt);
    io(17, world.herds);
    io(18, world.columns);
    io(19, stored);
    io(20, world.floor);
    io(21, world.salt);
}

} // namespace warren
