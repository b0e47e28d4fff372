// Another's Tiled map, with the pictures that let a user recognise its tiles.
#pragma once

#include "core/formats/tiled/walls.h"

#include <QImage>

#include <memory>

namespace warren {

struct TiledPreview {
    std::shared_ptr<const TiledMap> map;
    std::vector<TileUse> tiles;     // By gid. Only the commonest, if there are thousands.
    std::map<Gid, QImage> pictures; // A plain colour stands in where a tile's image cannot be read.
    QImage whole;                   // The visible layers, without flips.
    Grid<Gid> topTiles;
    TerrainSigns signs; // Of the design that it is for.
};

/// Slow enough to belong in a job. Throws InputError.
TiledPreview previewOf(TiledMap map);

} // namespace warren
