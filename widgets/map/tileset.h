// The tileset image that goes with a map for Tiled, drawn as the window draws the level.
#pragma once

#include "core/formats/tiled/tileset.h"

#include <string>

namespace warren {

/// A TilesetPainter.
std::string tilesetPng(const Design& design, const TilesetLayout& layout, std::string_view old);

} // namespace warren
