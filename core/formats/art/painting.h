// Reads terrain from a map that is drawn in the user's art.
#pragma once

#include "core/formats/art/choice.h"
#include "core/formats/level_signs.h"
#include "core/formats/tiled/map.h"

namespace warren {

/// Makes the tiles of terrain sets, and those that name a species, say so as Warren's own tiles do.
void nameArtTiles(TiledMap& map, const TerrainSigns& own);

/// For a map that was exported with a tileset: its layers, with the hidden cells shown in place of the art,
/// and changed wherever the art has been painted over. Otherwise nothing. Throws InputError.
std::optional<std::vector<TiledLayer>> layersWithoutArt(TiledMap& map);

/// The tileset that a map was exported with, if its file is still there.
std::optional<TilesetChoice> tilesetChoiceOf(const TiledMap& map);

/// Whether a layer of this role is one that only an export with a tileset has.
bool isArtLayer(std::string_view role);
bool isCornerLayer(std::string_view role);

} // namespace warren
