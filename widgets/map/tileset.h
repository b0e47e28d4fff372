// The tileset image that goes with a map for Tiled, drawn as the window draws the level.
#pragma once

#include "core/rules/design.h"

#include <string>

namespace warren {

/// A PNG, laid out as core/files/level_tileset.h says.
std::string tilesetPng(const Design& design);

} // namespace warren
