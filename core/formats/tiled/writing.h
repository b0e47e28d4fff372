// Writes a world as a map for Tiled: tile layers for terrain and plants, and objects for all else.
#pragma once

#include "core/formats/art/autotiler.h"
#include "core/formats/level_export.h"
#include "core/formats/tiled/tileset.h"
#include "core/formats/tiled/writer.h"

namespace warren {

/// As TMX or as JSON. `art` is null for Warren's own tiles alone.
void writeTiledMap(const TextSink& file, bool asXml, const LevelExport& level, const TilesetLayout& tileset,
                   const Autotiler* art, const TilesetFiles& files);

} // namespace warren
