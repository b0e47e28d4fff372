#include "widgets/levels/tiled_preview.h"

#include "core/formats/tiled/walls.h"

namespace warren {
namespace {

/// Holds only the last image, since tiles are asked for in their tilesets' order.
class TileCutter {
public:
    QImage cut(const TiledTileset& tileset, int id)
    {
        if (const auto tile = tileset.tiles.find(id);
            tile != tileset.tiles.end() && !tile->second.image.empty())
            return load(fileIn(tileset.folder, tile->second.image));
        const QImage& sheet = load(fileIn(tileset.folder, tileset.image), tileset.clearColour);
        const auto [width, height] = tileset.tileSize;
        if (std::min(width, height) < 1 || std::min(tileset.margin, tileset.spacing) < 0)
            return {};
        const qint64 spacing = tileset.spacing;
        const qint64 columns = (spacing + sheet.width() - tileset.margin) / (width + spacing);
        if (columns < 1)
            return {};
        const qint64 x = tileset.margin + id % columns * (width + spacing);
        const qint64 y = tileset.margin + id / columns * (height + spacing);
        return y + height <= sheet.height()
                   ? sheet.copy(static_cast<int>(x), static_cast<int>(y), width, height)
                   : QImage();
    }

private:
    const QImage& load(const std::string& path, const std::string& clearColour = {})
    {
        if (std::exchange(path_, path) == path)
            return image_;
        image_ = QImage(QString::fromStdString(path)).convertToFormat(QImage::Format_ARGB32);
        if (const QColor clear('#' + QString::fromStdString(clearColour).remove('#')); clear.isValid())
            std::ranges::replace(
                std::span(reinterpret_cast<QRgb*>(image_.bits()), image_.sizeInBytes() / sizeof(QRgb)),
                clear.rgb(), 0);
        return image_;
    }

    std::string path_;
    QImage image_;
};

QImage pictureOfTile(TileCutter& cutter, const TiledMap& map, Gid gid)
{
    QImage picture =
        gid == 0 ? QImage() : cutter.cut(tilesetOf(map, gid), gid - tilesetOf(map, gid).firstGid);
    if (picture.isNull()) {
        picture = QImage(1, 1, QImage::Format_ARGB32);
        picture.fill(gid == 0 ? QColor(Qt::transparent) : colourOfChoice(gid));
    }
    return picture.scaled(WallsQuestion::kPictureSide, WallsQuestion::kPictureSide);
}

} // namespace

WallsQuestion previewOf(const TiledMap& map)
{
    std::vector<TileUse> uses = tilesInUse(map);
    if (uses.size() > WallsQuestion::kMostChoices) {
        std::ranges::stable_sort(uses, std::greater(), &TileUse::cells);
        uses.resize(WallsQuestion::kMostChoices);
        std::ranges::sort(uses, {}, &TileUse::gid);
    }
    WallsQuestion question{.noun = "tile",
                           .shown = Grid<std::int16_t>({map.area.width, map.area.height}, -1)};
    std::vector<int> choiceOf(kMaxGid + 1, -1);
    TileCutter cutter;
    question.choices.reserve(uses.size());
    for (const auto& [gid, cells] : uses) {
        choiceOf[gid] = static_cast<int>(question.choices.size());
        question.choices.push_back(
            {QString::fromStdString(tileName(map, gid)), cells, pictureOfTile(cutter, map, gid)});
    }
    question.paint([empty = std::exchange(choiceOf[0], -1)](Point) { return empty; });
    for (const TiledLayer& layer : map.layers) {
        question.layers.push_back(QString::fromStdString(layer.name));
        if (!layer.visible || layer.chunks.empty())
            continue;
        const Grid<Gid> tiles = tilesOf(map, layer);
        question.paint([&](Point cell) { return choiceOf[tiles[cell]]; });
    }
    return question;
}

} // namespace warren
