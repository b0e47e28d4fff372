#include "widgets/map/tileset.h"

#include "core/files/level_tileset.h"
#include "widgets/map/renderer.h"

#include <QBuffer>
#include <QPainter>

namespace warren {

std::string tilesetPng(const Design& design)
{
    const Size tiles = tilesetSize(design);
    QImage sheet(tiles.width * kTileSide, tiles.height * kTileSide, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    const auto put = [&](int tile, const Art& art) {
        painter.drawImage(QPoint(tile % tiles.width, tile / tiles.width) * kTileSide,
                          imageOf(art, {kTileSide, kTileSide}));
    };
    for (std::uint8_t terrain = 0; terrain < std::uint8_t{kTerrainTiles.size()}; ++terrain)
        put(terrain, tileArt({terrain}, design, Figuring::Sprites));
    for (std::size_t species = 0; species < design.species.size(); ++species)
        put(tileOfSpecies(species), speciesArt(design.species[species]));
    painter.end();

    QBuffer buffer;
    if (!sheet.save(&buffer, "PNG"))
        throw std::bad_alloc();
    return buffer.data().toStdString();
}

} // namespace warren
