#include "widgets/map/tileset.h"

#include "widgets/map/renderer.h"

#include <QBuffer>
#include <QPainter>

namespace warren {

std::string tilesetPng(const Design& design, const TilesetLayout& layout, std::string_view old)
{
    // Not premultiplied, which would round the user's half-clear pixels.
    QImage sheet(layout.pixels().width, layout.pixels().height, QImage::Format_ARGB32);
    sheet.fill(Qt::transparent);
    if (!old.empty()) {
        const QImage picture = QImage::fromData(QByteArrayView(old), "PNG");
        if (picture.isNull())
            throw InputError("the tileset's picture is damaged; mend it, or delete it to get Warren's own");
        sheet = picture.convertToFormat(QImage::Format_ARGB32).copy(sheet.rect());
    }
    QPainter painter(&sheet);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    const auto put = [&](int tile, const Art& art) {
        if (tile >= layout.usersTiles)
            painter.drawImage(QPoint(tile % kTilesetColumns, tile / kTilesetColumns) * layout.side,
                              imageOf(art, {layout.side, layout.side}));
    };
    for (std::uint8_t terrain = 0; terrain < std::uint8_t{kTerrainTiles.size()}; ++terrain)
        put(terrain, tileArt({terrain}, design, Figuring::Sprites));
    for (const Surface surface : furtherSurfacesOf(design))
        if (const auto tile = layout.tileOfTerrain.find(design.nameOf(surface));
            tile != layout.tileOfTerrain.end())
            put(tile->second.id, tileArt(tileOf(surface), design, Figuring::Sprites));
    for (const Species& species : design.species)
        put(layout.tileOfSpecies.at(species.name), speciesArt(species.look));
    painter.end();

    QBuffer buffer;
    if (!sheet.save(&buffer, "PNG"))
        throw std::bad_alloc();
    return buffer.data().toStdString();
}

} // namespace warren
