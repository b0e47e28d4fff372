// Reads Tiled's XML and JSON. It fills in what a file says, and leaves most checks to parseTiledMap.
#pragma once

#include "core/formats/tiled/map.h"

#include <optional>

namespace warren {

/// These throw InputError.
TiledMap readTiledMap(std::string_view bytes, const std::string& path);
TiledTileset readTiledTileset(std::string_view bytes, const std::string& path);

/// Nothing unless a map lies there.
std::optional<TiledMap> readableMapAt(const std::string& path);

} // namespace warren
