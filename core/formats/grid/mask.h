// A PNG picture, a pixel a cell.
#pragma once

#include "core/formats/grid/value_grid.h"

namespace warren {

bool isPng(std::string_view bytes);

/// With the colours that are stored, whatever gamma or profile is given. Throws InputError.
ValueGrid parseMask(std::string_view bytes, const std::string& path);

/// Colours in hexadecimal or by name, levels of grey, and ranges of either. Where it has many shades, a
/// colour that is named takes in its soft edges. Throws InputError.
std::vector<WallItem> colourItems(std::string_view list, const ValueGrid& grid, Warnings& warnings);

} // namespace warren
