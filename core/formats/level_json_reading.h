// Reads the floors of Warren's own JSON.
#pragma once

#include "core/formats/level_file.h"
#include "core/formats/level_signs.h"

namespace warren {

/// None for a Tiled map, which may also end in .json. A legend comes before `own`.  Throws InputError.
std::vector<LevelFile> parseLevelJson(std::string_view text, const std::string& path,
                                      const TerrainSigns& own);

} // namespace warren
