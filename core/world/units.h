// The whole-number types that a world is measured in, and their limits.
#pragma once

#include <bitset>
#include <cstdint>

namespace warren {

using Tick = std::int32_t;
constexpr Tick kMaxTick = 2'000'000'000;
constexpr Tick kMaxDuration = 100'000'000; // Any tick plus any duration still fits in a Tick.

using SpeciesId = std::uint8_t;
using SpeciesSet = std::bitset<256>;
constexpr int kMaxSpecies = 250;
constexpr SpeciesId kNoSpecies = 255;

/// An index into the roster's states. A species that has none is in 0.
using StateId = std::uint8_t;
using StateSet = std::bitset<256>;

/// Thousandths of the unit that designers write.
using Energy = std::int32_t;
constexpr Energy kEnergyUnit = 1000;
constexpr Energy kMaxEnergy = 1'000'000 * kEnergyUnit;

/// Billionths.
using Chance = std::int32_t;
constexpr Chance kCertain = 1'000'000'000;

/// Both ends belong to it.
struct Range {
    std::int32_t min = 0;
    std::int32_t max = 0;

    constexpr bool contains(std::int32_t value) const { return (value >= min) & (value <= max); }
    bool operator==(const Range&) const = default;
};

} // namespace warren
