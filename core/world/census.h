// Running totals from tick 0. They rewind with the world, and no rule reads them.
#pragma once

#include "core/world/units.h"

#include <compare>
#include <cstdint>
#include <map>

namespace warren {

/// Snapshots store these numbers. Each comment says what a key's `detail` is.
enum class Figure : std::uint8_t {
    Births = 0,        // Nothing. Starting populations and releases are not births.
    Deaths = 1,        // An index into the roster's causes.
    Meals = 2,         // The species eaten, killed or only grazed.
    KilledBy = 3,      // The species that ate, replaced or dug out this one.
    ActivityTicks = 4, // An index into the roster's activities.
    RuleFired = 5,     // An index into the species' rules. Starts again when the design changes.
    RuleWasted = 6,    // The same, for firings that changed nothing.
    Released = 7,      // Nothing. Placed by the scenario or by hand.
    Ledger = 8,        // An account that a client keeps for this species.
};

struct CensusKey {
    Figure figure = Figure::Births;
    SpeciesId species = 0;
    std::uint8_t detail = 0;

    auto operator<=>(const CensusKey&) const = default;
};

/// Holds no zeros.
using Census = std::map<CensusKey, std::int64_t>;

std::int64_t figureOf(const Census& census, CensusKey key);

/// The sum over every detail.
std::int64_t totalOf(const Census& census, Figure figure, SpeciesId species);

/// What happened after `earlier` and up to `later`.
Census censusBetween(const Census& earlier, const Census& later);

} // namespace warren
