// What a rule can look for in a cell. A cell matches if it holds any of them.
#pragma once

#include "core/world/level.h"
#include "core/world/units.h"

#include <cstdint>
#include <map>
#include <vector>

namespace warren {

/// A bit for each Terrain, and one for rock that is locked against diggers. From the top down, a design hands
/// out one for each set of kinds that it looks for.
using Grounds = std::uint32_t;

/// A bit for each KindId.
using KindSet = std::uint64_t;

constexpr Grounds groundOf(Terrain terrain)
{
    return static_cast<Grounds>(1 << static_cast<int>(terrain));
}

constexpr Grounds kDiggable = groundOf(Terrain::Rock);
constexpr Grounds kLockedRock = 1 << 5;
constexpr Grounds kAnyRock = kDiggable | kLockedRock;
constexpr Grounds kWalls = kAnyRock | groundOf(Terrain::Bedrock);
constexpr Grounds kOpenGround = groundOf(Terrain::Floor) | groundOf(Terrain::Door);
constexpr Grounds kAnyGround = kWalls | kOpenGround | groundOf(Terrain::Gap);

struct Things {
    Grounds grounds = 0;
    KindSet kinds = 0;              // Those for which `grounds` had no bit left.
    bool free = false;              // A cell that the asker could move into now.
    SpeciesSet plants;              // The bit of kNoSpecies stands for a bare cell.
    SpeciesSet unripePlants;        // Those of `plants` that match before they are ripe.
    std::vector<SpeciesId> flora;   // `plants` as a list, without kNoSpecies.
    std::vector<SpeciesId> fauna;   // Ascending.
    std::uint32_t ownMarks = 0;     // A bit for each kind that matches if the asker laid it,
    std::uint32_t foreignMarks = 0; // and if another did.
    /// The species that its words mean, in play or not. The bit of kNoSpecies stands for those of other
    /// designs.
    SpeciesSet meant;
    std::map<SpeciesId, StateSet> states; // For those of its species that match only in some.

    bool matchesIn(SpeciesId species, StateId state) const
    {
        const auto only = states.find(species);
        return only == states.end() || only->second[state];
    }

    bool hasMarks() const { return (ownMarks | foreignMarks) != 0; }

    bool includes(SpeciesId species) const
    {
        return plants[species] || std::ranges::binary_search(fauna, species);
    }
};

} // namespace warren
