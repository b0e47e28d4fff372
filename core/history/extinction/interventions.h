// The events and edits of a branch that could have done something to a species.
#pragma once

#include "core/history/branch.h"

#include <optional>

namespace warren {

struct Intervention {
    std::string name;         // Such as "the event 'flood'".
    std::optional<Tick> tick; // The last time. The record does not hold those of an event that repeats.
};

enum class Effect { Removal, Terrain, Rules };

/// Those in these ticks that could have had this effect on the species, one for each name.
std::vector<Intervention> interventionsIn(const Branch& branch, Range ticks, Effect effect,
                                          SpeciesId species);

std::string nameOf(const Event& event);

} // namespace warren
