// The pictures of another's Tiled map.
#pragma once

#include "core/formats/tiled/map.h"
#include "widgets/levels/walls_question.h"

namespace warren {

/// Its tiles, and its visible layers without flips. A plain colour stands in where a tile's image cannot be
/// read. Throws InputError.
WallsQuestion previewOf(const TiledMap& map);

} // namespace warren
