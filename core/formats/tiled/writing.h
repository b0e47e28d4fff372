// Writes a world as a map for Tiled: tile layers for terrain and plants, and objects for all else.
#pragma once

#include "core/formats/level_export.h"
#include "core/formats/tiled/tileset.h"

#include <functional>

namespace warren {

using TextSink = std::function<void(std::string_view)>;

/// As TMX or as JSON. `image` is the tileset's file, from the map's folder.
void writeTiledMap(const TextSink& file, bool asXml, const LevelExport& level, const TilesetLayout& tileset,
                   const std::string& image);

} // namespace warren
