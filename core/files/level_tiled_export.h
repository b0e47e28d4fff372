// Writes a world as a map for Tiled: tile layers for terrain and plants, and objects for all else.
#pragma once

#include "core/files/level_export.h"

#include <string>

namespace warren {

/// `image` is the tileset's file, from the map's folder.
std::string tmxOf(const LevelExport& level, const std::string& image);
std::string tmjOf(const LevelExport& level, const std::string& image);

} // namespace warren
