// What the signs in a level's text and the names on its tiles stand for.
#pragma once

#include "core/language/design.h"

namespace warren {

struct TerrainSign {
    char sign = 0;
    std::string name;
    Terrain like = Terrain::Floor;
};

/// Where two have one sign or one name, the first counts.
using TerrainSigns = std::vector<TerrainSign>;

/// Those of its kinds in play.
TerrainSigns signsOf(const Design& design);

/// The classes and the stairs, then these, then the shipped kinds.
TerrainSigns withUsualSigns(const TerrainSigns& own);

/// The class of this name. Throws an InputError at `place`.
Terrain classNamed(std::string_view name, const Place& place);

} // namespace warren
