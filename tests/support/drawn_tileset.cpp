#include "tests/support/drawn_tileset.h"

#include <QFile>
#include <QImage>
#include <QPainter>
#include <QStringList>

#include <array>

namespace warren::test {
namespace {

/// For each of the 3x3 parts, its place among a tile's colours.
constexpr std::array kPlaceOfPart{7, 0, 1, 6, -1, 2, 5, 4, 3};

bool hasPlace(int pattern, int place)
{
    return (pattern >> place % 8 & 1) != 0;
}

bool belongsTo(const QString& type, int pattern)
{
    if (type != "mixed")
        return (pattern & (type == "edge" ? 0xaa : 0x55)) == 0;
    for (int corner = 1; corner < 8; corner += 2)
        if (hasPlace(pattern, corner) && !(hasPlace(pattern, corner - 1) && hasPlace(pattern, corner + 1)))
            return false;
    return true;
}

QImage joinedTile(const DrawnTileset& set, int pattern)
{
    QImage tile(set.tile, QImage::Format_ARGB32);
    const int parts = set.type == "corner" ? 2 : 3;
    const int step = parts == 2 ? 2 : 1;
    for (int y = 0; y < tile.height(); ++y)
        for (int x = 0; x < tile.width(); ++x) {
            const int place = kPlaceOfPart[(y * parts / tile.height() * 3 + x * parts / tile.width()) * step];
            tile.setPixel(x, y,
                          place < 0 || hasPlace(pattern, place) ? set.rock
                          : parts == 2                          ? DrawnTileset::kFloor
                                                                : DrawnTileset::kRim);
        }
    if (parts == 2) // So that it shows on which grid even a solid one lies.
        tile.setPixel(tile.rect().bottomRight(), DrawnTileset::kRim);
    return tile;
}

QString wangIdOf(int pattern, bool onCorners)
{
    QStringList colours;
    for (int place = 0; place < 8; ++place)
        colours << (hasPlace(pattern, place) ? "1" : onCorners && place % 2 != 0 ? "2" : "0");
    return colours.join(',');
}

} // namespace

QString DrawnTileset::writeTo(const QString& folder) const
{
    QList<QImage> tiles;
    QString named;
    QString joined;
    const auto name = [&](const QString& meaning, const QImage& image) {
        named += QString("<tile id='%1'><properties><property name='warren' value='%2'/></properties></tile>")
                     .arg(tiles.size())
                     .arg(meaning);
        tiles << image;
    };
    for (int pattern = 255; pattern >= 0 && tiles.size() < joinedTiles; --pattern)
        if (belongsTo(type, pattern)) {
            joined += QString("<wangtile tileid='%1' wangid='%2'/>")
                          .arg(tiles.size())
                          .arg(wangIdOf(pattern, type == "corner"));
            tiles << joinedTile(*this, pattern);
        }
    QImage image(tile, QImage::Format_ARGB32);
    image.fill(kFloor);
    for (int variant = 0; variant < 3; ++variant) {
        image.setPixel(0, 0, kFloor + 40 * variant);
        name("floor", image);
    }
    image.fill(0);
    QPainter(&image).fillRect(image.rect().adjusted(3, 3, -3, -3), kFigure);
    for (const char* figure : {"sheep", "grass", "chest"})
        name(figure, image);

    const int count = static_cast<int>(tiles.size());
    QImage sheet(count * (tile.width() + gap) + gap, tile.height() + 2 * gap, QImage::Format_ARGB32);
    sheet.fill(0);
    for (int id = 0; id < count; ++id)
        QPainter(&sheet).drawImage(gap + id * (tile.width() + gap), gap, tiles[id]);
    QFile file(folder + "/tiles.tsx");
    if (!sheet.save(folder + "/tiles.png") || !file.open(QIODevice::WriteOnly))
        throw std::runtime_error("the tileset cannot be written");
    file.write(
        QString(
            "<tileset name='tiles' tilewidth='%1' tileheight='%2' margin='%3' spacing='%3' tilecount='%4' "
            "columns='%4'><image source='tiles.png' width='%5' height='%6'/>%7<wangsets>"
            "<wangset name='walls' type='%8' tile='-1'><wangcolor name='%9' color='#ff0000' tile='-1'/>")
            .arg(tile.width())
            .arg(tile.height())
            .arg(gap)
            .arg(count)
            .arg(sheet.width())
            .arg(sheet.height())
            .arg(more + named, type, rockName.toHtmlEscaped())
            .append(type == "corner" ? "<wangcolor name='floor' color='#00ff00' tile='-1'/>" : "")
            .append(joined + "</wangset></wangsets></tileset>")
            .toUtf8());
    return file.fileName();
}

} // namespace warren::test
