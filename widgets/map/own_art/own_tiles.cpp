#include "widgets/map/own_art/own_tiles.h"

#include "widgets/map/pixels.h"
#include "widgets/map/renderer.h"

#include <QPainter>

namespace warren {
namespace {

/// From the tileset's pixels to a cell's. Pieces that meet in the one meet in the other.
QRect scaledRect(const QRect& rect, Size from, QSize to)
{
    const auto scaled = [&](int x, int y) {
        return QPointF(1. * x * to.width() / from.width, 1. * y * to.height() / from.height).toPoint();
    };
    return {scaled(rect.x(), rect.y()),
            scaled(rect.x() + rect.width(), rect.y() + rect.height()) - QPoint(1, 1)};
}

std::string_view speciesWithLook(const Design& design, LookId look)
{
    for (const Species& species : design.species)
        if (std::ranges::count(species.states, look, &SpeciesState::lookId) > 0)
            return species.name;
    return look < design.species.size() ? std::string_view(design.species[look].name) : "";
}

} // namespace

OwnTiles::OwnTiles(OwnArtPtr art, const Design& design)
    : art_(std::move(art)), design_(design), stacks_(*art_, design)
{
}

OwnTiles::Patch OwnTiles::patchOf(const Piece& piece, QSize size) const
{
    const Size side = tileSize();
    if (piece.id == ChosenTile::kWarrens) {
        const Tile tile = tileOf({static_cast<Terrain>(piece.terrain), static_cast<KindId>(piece.kind)});
        return {{}, imageOf(tileArt(tile, design_, Figuring::Sprites), size)};
    }
    const QImage tile = art_->imageOf({piece.id, static_cast<std::uint8_t>(piece.flips)});
    const QRect whole(QPoint(piece.x, piece.y - tile.height()), tile.size());
    const QRect inside = whole & QRect(0, 0, side.width, side.height);
    const QRect place = scaledRect(inside, side, size);
    if (place.isEmpty())
        return {};
    return {place.topLeft(), crisplyScaled(tile.copy(inside.translated(-whole.topLeft())), place.size())};
}

OwnTiles::Patch OwnTiles::coatOf(Tile tile, QSize size) const
{
    const QImage plant = figureImage(speciesWithLook(design_, tile.plant), size);
    tile.plant = plant.isNull() ? tile.plant : kNoSpecies;
    const Figuring figuring = size.width() >= kLeastSprite ? Figuring::Sprites : Figuring::Blobs;
    QImage coat = imageOf(coatArt(tile, design_, figuring), size);
    if (!plant.isNull()) {
        QPainter painter(&coat);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.setOpacity((tile.ground & Spot::Ripe) != 0 ? 1 : 0.4);
        painter.drawImage((size.width() - plant.width()) / 2, (size.height() - plant.height()) / 2, plant);
    }
    return {{}, coat};
}

QImage OwnTiles::cellImage(StackId stack, Tile tile, QSize size)
{
    QImage cell(size, QImage::Format_RGB32);
    cell.fill(kBackdrop);
    auto* const pixels = reinterpret_cast<QRgb*>(cell.bits());
    const auto lay = [&](auto& known, const auto& key, const auto& make) {
        const auto [entry, isNew] = known.try_emplace({key, {size.width(), size.height()}});
        if (isNew)
            entry->second = make();
        const auto& [corner, image] = entry->second;
        for (int y = 0; y < image.height(); ++y)
            cover(pixels + static_cast<std::ptrdiff_t>(corner.y() + y) * size.width() + corner.x(),
                  reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width());
    };
    for (const Piece& piece : stacks_[stack])
        lay(patches_, piece, [&] { return patchOf(piece, size); });
    if (tile.plant != kNoSpecies || (tile.ground & Spot::Locked) != 0)
        lay(coats_, coatNumberOf(tile), [&] { return coatOf(tile, size); });
    return cell;
}

QImage OwnTiles::sampleImage(Tile tile, QSize size)
{
    return cellImage(stacks_.sampleOf({Spot{tile.ground}.terrain(), tile.kind}), tile, size);
}

QRgb OwnTiles::colorOf(Surface surface)
{
    return crisplyScaled(sampleImage(tileOf(surface), {kSpriteSide, kSpriteSide}), {1, 1}).pixel(0, 0);
}

QImage OwnTiles::figureImage(std::string_view name, QSize cell) const
{
    const QImage tile = name.empty() ? QImage() : art_->imageOf(stacks_.tiler().tileNamed(name));
    if (tile.isNull())
        return {};
    const Point offset = art_->tileset->offset;
    const Size side = tileSize();
    const QRect place =
        scaledRect({QPoint(offset.x, offset.y + side.height - tile.height()), tile.size()}, side, cell);
    const auto rimFor = [](int first, int last, int length) {
        return std::clamp(std::max(-first, last + 1 - length), 0, kFarthestOverhang * length);
    };
    const QPoint rim(rimFor(place.left(), place.right(), cell.width()),
                     rimFor(place.top(), place.bottom(), cell.height()));
    return crisplyScaled(tile, place.size().expandedTo({1, 1}))
        .copy({-rim - place.topLeft(), cell + 2 * QSize(rim.x(), rim.y())});
}

void OwnTiles::forgetSizes()
{
    patches_.clear();
    coats_.clear();
}

} // namespace warren
