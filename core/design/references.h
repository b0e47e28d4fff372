// Makes a design's texts follow when something gets another name. Everything here throws InputError.
#pragma once

#include "core/design/draft.h"

namespace warren {

bool mayNameSpecies(const Key& key);

/// In some values: alone, after `ripe` or a state, and inside `count()`.
void replaceWord(Draft& draft, const std::vector<Address>& values, const std::string& from,
                 const std::string& to);

/// Refused while something refers to it.
void removeEntry(Draft& draft, const Address& entry);

/// Renames the trait, memory, field or state at an address, and all that refers to it.
void renameEntry(Draft& draft, const Address& entry, const std::string& to);

} // namespace warren
