// The readers of Tiled's two notations. Each fills in what a file says and leaves the checks to
// parseTiledMap.
#pragma once

#include "core/files/level_tiled.h"

class QString;

namespace warren {

constexpr int kMaxTiledLayers = 1000;
constexpr int kMaxTilesets = 1000;

/// A map, or an external tileset as a map's only tileset. They throw InputError.
TiledMap parseTmx(std::string_view bytes, const std::string& path, bool isTileset);
TiledMap parseTmj(std::string_view bytes, const std::string& path, bool isTileset);

/// The area of a map with this header, which is empty for an infinite one. Throws InputError.
Rect checkedMapArea(const QString& orientation, bool infinite, std::int64_t width, std::int64_t height,
                    const Place& place);

/// Throws InputError if there are too many of either.
void checkTiledCounts(const TiledMap& map);

} // namespace warren
