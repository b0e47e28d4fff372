// A grid of numbers or words, as Tiled, a spreadsheet or a script saves it.
#pragma once

#include "core/formats/grid/value_grid.h"

namespace warren {

/// Whether a text of another name than .csv is one: its rows have equally many tabs, or numbers.
bool isValueTable(std::string_view text, const std::string& path);

/// Throws InputError.
ValueGrid parseValueTable(std::string_view text, const std::string& path);

/// Values, ranges such as `5-9` or `-3..-1`, and `empty`.
std::vector<WallItem> valueItems(std::string_view list, const ValueGrid& grid);

/// For what is no number, in a table that is nearly all numbers.
void warnOfOpenWords(const ValueGrid& grid, const std::vector<bool>& isWall, Warnings& warnings);

} // namespace warren
