#include "widgets/document/own_art.h"

#include <QImageReader>

namespace warren {
namespace {

QImage decoded(const TilePicture& picture)
{
    QImageReader reader(QString::fromStdString(picture.path));
    reader.setDecideFormatFromContent(true);
    QImage image = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (image.isNull())
        throw InputError({picture.path},
                         "the tileset's picture cannot be read: " + reader.errorString().toStdString());
    if (picture.clearColour)
        std::ranges::replace(std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / 4),
                             *picture.clearColour | 0xff000000, QRgb{0});
    image.setDevicePixelRatio(1); // Qt takes a name with @2x for a hint.
    return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

OwnArtPtr withPictures(Tileset tileset, const ColourMeanings& colours)
{
    std::vector<QImage> pictures(tileset.pictures.size());
    std::ranges::transform(tileset.pictures, pictures.begin(), decoded);
    return std::make_shared<const OwnArt>(
        OwnArt{std::make_shared<const Tileset>(std::move(tileset)), colours, std::move(pictures)});
}

} // namespace

QImage OwnArt::imageOf(const ChosenTile& tile) const
{
    const std::optional<TilePlace> place = tile.id < 0 ? std::nullopt : tileset->placeOf(tile.id);
    if (!place)
        return {};
    const Rect area = place->area;
    QImage image = pictures[place->picture].copy(area.x, area.y, area.width, area.height);
    if ((tile.flips & ChosenTile::kSwapped) != 0)
        image = image.transformed(QTransform().rotate(90)).mirrored(true, false);
    return image.mirrored((tile.flips & ChosenTile::kFlippedAcross) != 0,
                          (tile.flips & ChosenTile::kFlippedDown) != 0);
}

OwnArtPtr openOwnArt(const TilesetChoice& choice)
{
    return withPictures(openTileset(choice.path), choice.colours);
}

OwnArtPtr openOwnArt(const Design& design)
{
    const std::optional<Autotiler> tiler = autotilerFor(design);
    return tiler ? withPictures(tiler->tileset(), tilesetChoiceOf(design)->colours) : nullptr;
}

} // namespace warren
