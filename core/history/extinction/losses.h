// The ways in which a species lost its members, from a census.
#pragma once

#include "core/language/design.h"
#include "core/world/census.h"

namespace warren {

struct Loss {
    /// Killed stands for a killer that may have done it in several ways.
    enum class Way { Starved, OldAge, Eaten, Replaced, Unsuited, Taken, Removed, OwnRule, Killed, Became };

    Way way = Way::Starved;
    std::int64_t count = 0;
    SpeciesId other = kNoSpecies; // The killer or the successor, if it is known.
    std::uint8_t cause = 0;       // For OwnRule, an index into the roster's causes.

    /// It happens to a species that is left alone and has all that it needs.
    bool isNatural() const { return way == Way::OldAge || way == Way::OwnRule || way == Way::Became; }
    /// Whether its words need "were" before them.
    bool isPassive() const;
};

/// The deaths, commonest first. One that has a killer is told by its killer.
std::vector<Loss> deathsOf(const Census& census, const Design& design, SpeciesId species);

/// Such as "starved", "died of old age" or "eaten by stoat".
std::string wordsFor(const Loss& loss, const Design& design, SpeciesId species);

} // namespace warren
