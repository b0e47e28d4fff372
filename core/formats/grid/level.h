// Text maps, CSV grids and PNG masks as levels.
#pragma once

#include "core/formats/grid/value_grid.h"
#include "core/formats/level_file.h"
#include "core/formats/level_signs.h"

namespace warren {

/// A picture or a table, which always needs its walls named.
bool isMaskOrTable(std::string_view bytes, const std::string& path);

/// Any of the three. These throw InputError.
ValueGrid parseValueGrid(std::string_view bytes, const std::string& path);

/// Rock where `walls` says, and floor elsewhere. Throws WallsUnknown if that names nothing in it.
LevelFile levelOfGrid(const ValueGrid& grid, std::string_view walls);

/// Apart from white space.
bool hasOnlySigns(std::string_view text, const TerrainSigns& signs);

/// As parseLevelText, but throws WallsUnknown for a text with other signs than these.
DrawnLevel parseOwnText(std::string_view text, const std::string& path, const TerrainSigns& signs);

} // namespace warren
