// Reads the traits, memories and fields that the files of a design declare, whose names expressions then use.
#pragma once

#include "core/language/reading/number_reading.h"

namespace warren {

/// Those of a file's that are not there yet.
void addTraits(std::vector<Trait>& traits, const Node& file);
/// The same, by name alone.
void addMemory(std::vector<Memory>& memory, const Node& file);

/// Throws at `place` if the value is outside the trait's limits.
void setTrait(Trait& trait, double value, const Place& place);

/// The scenario's traits, and the names of its memory and of all fields. The species have their identities.
void declareShared(Design& design, const Cast& cast);
/// The rest of those, once traits have their final values.
void readShared(Design& design, const Cast& cast, Vocabulary& vocabulary);

/// What each starts as, from the first of the files that has it.
void readMemory(std::vector<Memory>& memory, std::span<const Node* const> files, NumberReader& numbers,
                unsigned allowed);

/// Once all traits have their values, since a spread or a mutation may read others.
void readHeredity(std::vector<Trait>& traits, std::span<const Node* const> files, const Scope& scope);

} // namespace warren
