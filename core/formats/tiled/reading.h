// Reads Tiled's XML and JSON. It fills in what a file says, and leaves most checks to parseTiledMap.
#pragma once

#include "core/formats/tiled/map.h"

namespace warren {

/// These throw InputError.
TiledMap readTiledMap(std::string_view bytes, const std::string& path);
TiledTileset readTiledTileset(std::string_view bytes, const std::string& path);

} // namespace warren
