// What every creature has. Its species is the herd that holds it, and may declare further columns.
#pragma once

#include "core/world/geometry.h"
#include "core/world/units.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace warren {

using CreatureId = std::uint64_t;
/// A Point in half the space.
struct PackedPoint {
    std::int16_t x = 0;
    std::int16_t y = 0;

    constexpr PackedPoint() = default;
    constexpr PackedPoint(Point cell)
        : x(static_cast<std::int16_t>(cell.x)), y(static_cast<std::int16_t>(cell.y))
    {
    }
    constexpr operator Point() const { return {x, y}; }
    bool operator==(const PackedPoint&) const = default;
};

constexpr Point kNowhere{-1, -1};

struct Creature {
    enum Flag : std::uint8_t { Gone = 1, Hidden = 2, CarriesSeed = 4 };

    CreatureId id = 0; // 0 until the phase of its birth ends.
    Energy energy = 0;
    Tick bornAt = 0; // Negative for one that was already old at tick 0.
    Tick dueAt = 0;  // Its next turn.
    PackedPoint cell;
    Facing facing = 0;
    std::uint8_t flags = 0;
    SpeciesId carried = kNoSpecies;
    StateId state = 0;

    // For onlookers: no rule reads these, and the hash leaves them out.
    SpeciesId quarry = kNoSpecies; // What the target of its last turn held.
    PackedPoint target = kNowhere;
    std::uint32_t recentRules = 0; // The last four different rules, each a byte of index + 1, newest lowest.

    bool has(Flag flag) const { return (flags & flag) != 0; }
    void set(Flag flag, bool on) { flags = static_cast<std::uint8_t>((flags & ~flag) | (on ? flag : 0)); }
    bool operator==(const Creature&) const = default;
};

/// One number in a declared column.
using Value = std::int64_t;

/// The creatures of one species in some rows of the level. Their order decides the future, and so do the
/// slots of those flagged Gone, which newcomers fill.
struct Band {
    std::vector<Creature> creatures;
    std::vector<Value> values; // For each creature in turn, one for each of its species' columns.

    std::size_t size() const { return creatures.size(); }
    Creature& operator[](std::size_t slot) { return creatures[slot]; }
    const Creature& operator[](std::size_t slot) const { return creatures[slot]; }
    auto begin() { return creatures.begin(); }
    auto end() { return creatures.end(); }
    auto begin() const { return creatures.begin(); }
    auto end() const { return creatures.end(); }

    std::span<const Value> valuesOf(std::size_t slot, std::size_t columns) const
    {
        return {values.data() + slot * columns, columns};
    }
};

} // namespace warren
