// Reads kinds of terrain, and what is drawn with them: pictures and vaults.
#pragma once

#include "core/language/mapping.h"
#include "core/language/reading/cast.h"

namespace warren {

/// Gives the design its kinds. Its species have their identities.
void readTerrains(Design& design, const Cast& cast);
void readVaults(Design& design, const Cast& cast);

/// A class or a kind, by its name.
Surface surfaceOf(const Node& name, const Design& design);

/// What a creature draws round the `@`.
std::vector<Stroke> pictureOf(const Node& picture, const Node& legend, const Design& design);

/// Where the one `@` is.
Point selfIn(const std::vector<std::string>& rows, const Node& node, std::string_view what, int longestSide);

Property propertyOf(const Node& entry);

} // namespace warren
