// The tests of a farm.
#pragma once

#include "core/engine/turn.h"
#include "core/farm/work.h"

namespace warren {

/// The number that a gauge compares. `cell` of this floor is what `inside` is about.
std::int64_t readGauge(const Engine& engine, const Clause& gauge, Point cell);

constexpr bool meets(Range range, std::int64_t reading)
{
    return range.contains(static_cast<std::int32_t>(std::min<std::int64_t>(reading, INT32_MAX)));
}

bool gaugeHolds(const Turn& turn, const Step& test, const Subject& subject);

/// Of one species, or with kNoSpecies of all.
std::int64_t stockOf(const Farm& books, SpeciesId species = kNoSpecies);

/// In a zone, or with the empty name on all floors.
std::int64_t countStanding(const Engine& engine, const Things& things, std::string_view zone);

} // namespace warren
