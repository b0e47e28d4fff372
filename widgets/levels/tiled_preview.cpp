#include "widgets/levels/tiled_preview.h"

#include <QPainter>

namespace warren {
namespace {

constexpr int kTilePicture = 48; // Pixels.
constexpr int kWholePicture = 1200;
constexpr std::size_t kMostTiles = 2000;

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

std::map<Gid, QImage> tilePictures(const TiledMap& map, const std::vector<TileUse>& tiles)
{
    constexpr int kGoldenAngle = 137;
    TileCutter cutter;
    std::map<Gid, QImage> pictures;
    for (const auto& [gid, cells] : tiles) {
        QImage picture =
            gid == 0 ? QImage() : cutter.cut(tilesetOf(map, gid), gid - tilesetOf(map, gid).firstGid);
        if (picture.isNull()) {
            picture = QImage(1, 1, QImage::Format_ARGB32);
            picture.fill(gid == 0 ? QColor(Qt::transparent)
                                  : QColor::fromHsv(gid * kGoldenAngle % 360, 110, 200));
        }
        pictures[gid] = picture.scaled(kTilePicture, kTilePicture);
    }
    return pictures;
}

void paintLayers(TiledPreview& preview)
{
    const Size size = preview.topTiles.size();
    const int longer = std::max(size.width, size.height);
    const int scale = std::clamp(kWholePicture / longer, 1, kTilePicture);
    const int stride = (longer - 1) / kWholePicture + 1;
    std::map<Gid, QImage> small;
    for (const auto& [gid, picture] : preview.pictures)
        small[gid] = picture.scaled(scale, scale, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);

    preview.whole = QImage(((size.width - 1) / stride + 1) * scale, ((size.height - 1) / stride + 1) * scale,
                           QImage::Format_ARGB32_Premultiplied);
    preview.whole.fill(Qt::gray);
    QPainter painter(&preview.whole);
    for (const TiledLayer& layer : preview.map->layers) {
        if (!layer.visible || layer.chunks.empty())
            continue;
        const Grid<Gid> tiles = tilesOf(*preview.map, layer);
        forEachCell(wholeOf(size), [&](Point cell) {
            if (tiles[cell] == 0)
                return;
            preview.topTiles[cell] = tiles[cell];
            if (cell.x % stride == 0 && cell.y % stride == 0 && small.contains(tiles[cell]))
                painter.drawImage(cell.x / stride * scale, cell.y / stride * scale, small[tiles[cell]]);
        });
    }
}

} // namespace

TiledPreview previewOf(TiledMap map)
{
    TiledPreview preview{.tiles = tilesInUse(map), .topTiles = Grid<Gid>({map.area.width, map.area.height})};
    if (preview.tiles.size() > kMostTiles) {
        std::ranges::stable_sort(preview.tiles, std::greater(), &TileUse::cells);
        preview.tiles.resize(kMostTiles);
        std::ranges::sort(preview.tiles, {}, &TileUse::gid);
    }
    preview.pictures = tilePictures(map, preview.tiles);
    preview.map = std::make_shared<const TiledMap>(std::move(map));
    paintLayers(preview);
    return preview;
}

} // namespace warren
