// The tiles of a Tiled layer as its file has them, with their flip flags.
#pragma once

#include "core/formats/tiled/map.h"

namespace warren {

constexpr std::uint32_t kWithoutFlips = 0x0FFFFFFF;
constexpr int kFlipsShift = 29; // From those of a ChosenTile.

struct TilePatch {
    Point corner;
    Grid<std::uint32_t> tiles;

    Rect area() const { return {corner.x, corner.y, tiles.width(), tiles.height()}; }
    /// 0 outside it.
    std::uint32_t at(Point cell) const { return area().contains(cell) ? tiles[cell - corner] : 0; }
};

/// All its chunks, where the layer has them before its offset. Throws InputError.
TilePatch patchOf(const TiledLayer& layer);

/// A part of it, as CSV unless `encoding` is base64.
std::string packedTiles(const TilePatch& patch, Rect part, std::string_view encoding,
                        std::string_view compression);

} // namespace warren
