// The cells that a Tiled map's objects cover.
#pragma once

#include "core/formats/tiled/map.h"

#include <functional>

namespace warren {

/// An area covers the cells whose centres it holds, and a line those that it passes through. Returns how many
/// of the layer's objects cover none. `effort` counts down, and an InputError is thrown when it runs out.
std::int64_t forEachCoveredCell(const TiledMap& map, const TiledLayer& layer, std::int64_t& effort,
                                const std::function<void(Point)>& visit);

} // namespace warren
