// A Tiled map as a level, with its markers and objects.
#pragma once

#include "core/formats/level_file.h"
#include "core/formats/level_signs.h"

namespace warren {

/// `walls` is as parseWalls reads it, or empty. Throws InputError, or WallsUnknown.
LevelFile levelOfTiledMap(std::string_view bytes, const std::string& path, std::string_view walls,
                          const TerrainSigns& own);

} // namespace warren
