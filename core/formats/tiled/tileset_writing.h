// Writes a map's tilesets: Warren's own, with its collision shapes and its terrain set, and the user's.
#pragma once

#include "core/formats/art/autotiler.h"
#include "core/formats/tiled/tileset.h"
#include "core/formats/tiled/writer.h"

namespace warren {

constexpr int kFirstGid = 1;

inline int firstGidOfArt(const TilesetLayout& layout)
{
    return kFirstGid + kTilesetColumns * layout.rows;
}

/// `art` may be null. For JSON, `files.art` is a whole copy of it in place of its path.
void writeTilesets(TiledWriter& out, const Design& design, const TilesetLayout& layout, const Autotiler* art,
                   const TilesetFiles& files);

} // namespace warren
