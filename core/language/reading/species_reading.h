// Reads a species in two steps, because the rules of each can refer to all the others.
#pragma once

#include "core/language/reading/vocabulary.h"

namespace warren {

/// Its name, kind, look, tags and traits, and the names of its memory and states. The roster gains those
/// states.
Species readIdentity(const Member& member, SpeciesId id, Roster& roster);

/// The rest, once its traits have their final values. See Scope for `openTraits`.
void readBehaviour(Species& species, SpeciesId id, const Member& member, Vocabulary& vocabulary,
                   bool openTraits);

} // namespace warren
