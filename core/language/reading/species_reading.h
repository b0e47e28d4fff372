// Reads a species in two steps, because the rules of each can refer to all the others.
#pragma once

#include "core/language/reading/vocabulary.h"

namespace warren {

/// Its name, kind, look, tags and traits.
Species readIdentity(const Member& member, SpeciesId id);

/// The rest, once its traits have their final values. See TraitScope for `openTraits`.
void readBehaviour(Species& species, SpeciesId id, const Member& member, Vocabulary& vocabulary,
                   bool openTraits);

/// Throws at `place` if the value is outside the trait's limits.
void setTrait(Trait& trait, double value, const Place& place);

} // namespace warren
