// A text map in another game's signs, a character a cell.
#pragma once

#include "core/formats/grid/value_grid.h"

namespace warren {

/// Throws InputError.
ValueGrid parseSignGrid(std::string_view text, const std::string& path);

/// Signs with or without commas between them, `space`, `comma`, `outside`, or a code such as `U+2588`.
std::vector<WallItem> signItems(std::string_view list, const ValueGrid& grid, Warnings& warnings);

/// For the walls that were chosen, by the grid's values.
void warnOfOpenOutside(const ValueGrid& grid, const std::vector<bool>& isWall, Warnings& warnings);

} // namespace warren
