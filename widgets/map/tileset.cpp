#include "widgets/map/tileset.h"

#include "core/formats/art/joints.h"
#include "widgets/map/renderer.h"

#include <QBuffer>
#include <QPainter>

namespace warren {
namespace {

/// A light rim on each side and corner that does not join.
Art withEdges(Art art, Joints joints)
{
    const auto third = [](int pixel) { return pixel == 0 ? 0 : pixel == kSpriteSide - 1 ? 2 : 1; };
    forEachCell({0, 0, kSpriteSide, kSpriteSide}, [&](Point pixel) {
        const auto* const place = std::ranges::find(kJointCells, third(pixel.y) * 3 + third(pixel.x));
        if (QRgb& colour = art[pixel];
            place != kJointCells.end() && (joints >> (place - kJointCells.begin()) & 1) == 0)
            colour = QColor(colour).lighter(170).rgb();
    });
    return art;
}

} // namespace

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
    const QSize size(layout.tile.width, layout.tile.height);
    const auto put = [&](int tile, const Art& art) {
        if (tile >= layout.usersTiles)
            painter.drawImage(tile % kTilesetColumns * size.width(), tile / kTilesetColumns * size.height(),
                              imageOf(art, size));
    };
    for (std::uint8_t terrain = 0; terrain < std::uint8_t{kTerrainTiles.size()}; ++terrain)
        put(terrain, tileArt({terrain}, design, Figuring::Sprites));
    for (const Surface surface : furtherSurfacesOf(design))
        if (const auto tile = layout.tileOfTerrain.find(design.nameOf(surface));
            tile != layout.tileOfTerrain.end())
            put(tile->second.id, tileArt(tileOf(surface), design, Figuring::Sprites));
    for (int index = 0; layout.firstJoint != 0 && index < std::ssize(kPartJoints); ++index)
        put(layout.firstJoint + index,
            withEdges(tileArt({static_cast<std::uint8_t>(Terrain::Rock)}, design, Figuring::Sprites),
                      kPartJoints[index]));
    for (const Species& species : design.species)
        put(layout.tileOfSpecies.at(species.name), speciesArt(species.look));
    painter.end();

    QBuffer buffer;
    if (!sheet.save(&buffer, "PNG"))
        throw std::bad_alloc();
    return buffer.data().toStdString();
}

} // namespace warren
