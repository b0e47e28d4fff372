// Reads what species, states and kinds of terrain all have: a look and tags.
#pragma once

#include "core/language/mapping.h"

namespace warren {

/// For one that gives neither a glyph nor a colour. `index` picks a colour that tells it from its neighbours.
Look usualLook(const std::string& name, std::size_t index);

/// What the mapping does not say stays as in `look`.
Look lookOf(const Mapping& mapping, Look look);

void checkNotBuiltIn(const Node& name);

/// `kind` may be among them, though it is a word of the language.
std::vector<std::string> tagsOf(const Node& list, std::string_view kind);

} // namespace warren
