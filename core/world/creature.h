// One creature's state. Its species is the herd that holds it.
#pragma once

#include "core/world/geometry.h"
#include "core/world/units.h"

#include <array>
#include <bit>
#include <cstdint>

namespace warren {

using CreatureId = std::uint64_t;
constexpr int kTimers = 3;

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

    /// In one addition, so both cells have to be on the level.
    PackedPoint beside(Facing side) const
    {
        static constexpr std::array<std::int32_t, 4> kSteps{-0x10000, 1, 0x10000, -1};
        return std::bit_cast<PackedPoint>(std::bit_cast<std::int32_t>(*this) + kSteps[side]);
    }
};

constexpr Point kNowhere{-1, -1};

struct Creature {
    /// Errand is a number: that of the order that a farmhand is keeping to, from 1.
    enum Flag : std::uint8_t { Gone = 1, Hidden = 2, CarriesSeed = 4, Errand = 0xf8 };

    CreatureId id = 0; // 0 until the phase of its birth ends.
    Energy energy = 0;
    Tick bornAt = 0; // Negative for one that was already old at tick 0.
    Tick dueAt = 0;  // Its next turn.
    PackedPoint cell;
    std::array<Tick, kTimers> timers{}; // When each was last reset.
    Facing facing = 0;
    std::uint8_t flags = 0;
    SpeciesId carried = kNoSpecies;

    // For onlookers: no rule reads these, and the hash leaves them out.
    SpeciesId quarry = kNoSpecies; // What the target of its last turn held.
    PackedPoint target = kNowhere;
    std::uint32_t recentRules = 0; // The last four different rules, each a byte of index + 1, newest lowest.

    bool has(Flag flag) const { return (flags & flag) != 0; }
    void set(Flag flag, bool on) { flags = static_cast<std::uint8_t>((flags & ~flag) | (on ? flag : 0)); }
    bool operator==(const Creature&) const = default;
};

} // namespace warren
