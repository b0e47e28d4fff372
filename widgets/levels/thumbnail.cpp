#include "widgets/levels/thumbnail.h"

#include "core/analysis/layout.h"
#include "core/engine/layers.h"
#include "widgets/document/own_art.h"
#include "widgets/map/picture.h"
#include "widgets/map/swatches.h"
#include "widgets/map/tokens.h"

#include <QPainter>

#include <cmath>

namespace warren {
namespace {

constexpr int kFloorGap = 6; // Pixels.

/// A pixel for each cell.
QImage cellsOf(const World& world, const Design& design)
{
    QList<QRgb> colours;
    for (std::size_t terrain = 0; terrain < kTerrainNames.size(); ++terrain)
        colours << surfaceColor(design, {static_cast<Terrain>(terrain)});
    QRgb& floor = colours[static_cast<int>(Terrain::Floor)];
    floor = mixed(floor, kLettering, 55);
    for (std::size_t kind = kPlain + 1; kind < design.terrains.size(); ++kind)
        colours << surfaceColor(design, {design.terrains[kind].like, static_cast<KindId>(kind)});
    QImage cells(world.size().width, world.size().height, QImage::Format_Indexed8);
    cells.setColorTable(colours);
    const Grid<KindId>& kinds = world[kKinds];
    for (Point cell; cell.y < cells.height(); ++cell.y) {
        uchar* const row = cells.scanLine(cell.y);
        for (cell.x = 0; cell.x < cells.width(); ++cell.x) {
            const KindId kind = kinds.valueOr(cell, kPlain);
            row[cell.x] = static_cast<uchar>(kind == kPlain ? static_cast<std::size_t>(world.terrain[cell])
                                                            : kTerrainNames.size() + kind - 1);
        }
    }
    return cells;
}

/// Null unless the design has a tileset that opens, and a cell has room for a tile.
OwnArtPtr artWithRoom(const Design& design, int pixelsACell)
{
    try {
        return pixelsACell >= kLeastTile ? openOwnArt(design) : nullptr;
    } catch (const InputError&) {
        return nullptr; // The map says what is wrong with it.
    }
}

/// The markers of a plain level are left out, since they are the same on all of its cards.
void paintFinds(QPainter& painter, const QRectF& box, const World& world, const Design& design)
{
    const double zoom = box.width() / world.size().width;
    const double radius = std::max(4.5, zoom * 0.6);
    const auto centreOf = [&](Point cell) {
        return box.topLeft() + QPointF(cell.x + 0.5, cell.y + 0.5) * zoom;
    };
    const Layout layout = layoutOf(world.terrain, world[kKinds], world[kObjects]);
    const std::vector<Object> objects =
        design.scenario.floors.empty() ? layout.objects : objectsOf(world, design);
    // Many are drawn smaller, so that they leave the floor to be seen.
    const double share = std::sqrt(box.width() * box.height() / static_cast<double>(objects.size() + 1)) / 9;
    const double dot = std::clamp(share, 1.5, radius);
    painter.setPen(QPen(QColor(kBackdrop), dot / 3));
    for (const Object& object : objects) {
        painter.setBrush(QColor(colorOf(tokenOf(object))));
        if (object.type != kVaultType)
            painter.drawEllipse(centreOf(object.cell), dot, dot);
    }
    painter.setPen(QPen(QColor(kBackdrop), 1.5));
    for (const auto& [stairs, colour, down] :
         {std::tuple{&layout.up, kStairsUpColor, -1.0}, {&layout.down, kStairsDownColor, 1.0}}) {
        painter.setBrush(QColor(colour));
        const QPolygonF arrow =
            QTransform::fromScale(radius, down * radius).map(QPolygonF({{-1.4, -1}, {1.4, -1}, {0, 1.4}}));
        for (const Point cell : *stairs)
            painter.drawPolygon(arrow.translated(centreOf(cell)));
    }
}

void paintFloorNumber(QPainter& painter, QPoint corner, int number)
{
    const QString text = QString::number(number);
    const QRect box(corner, painter.fontMetrics().size(0, text) + QSize(4, -4));
    painter.fillRect(box, QColor(kBackdrop));
    painter.setPen(QColor(kLettering));
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace

QImage thumbnailOf(const DungeonView& floors, const Design& design, QSize size)
{
    const auto count = static_cast<int>(floors.size());
    const QSize level(floors[0].size().width, floors[0].size().height);
    const auto rowsFor = [&](int columns) { return (count + columns - 1) / columns; };
    const auto fittedIn = [&](int columns) {
        const QSize room((size.width() + kFloorGap) / columns - kFloorGap,
                         (size.height() + kFloorGap) / rowsFor(columns) - kFloorGap);
        return level.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
    };
    int columns = 1;
    for (int more = 2; more <= count; ++more)
        columns = fittedIn(more).width() > fittedIn(columns).width() ? more : columns;
    const QSize fitted = fittedIn(columns);
    const QSize pitch = fitted + QSize(kFloorGap, kFloorGap);
    const QPoint first((size.width() + kFloorGap - columns * pitch.width()) / 2,
                       (size.height() + kFloorGap - rowsFor(columns) * pitch.height()) / 2);

    const int scale = std::min(fitted.width() / level.width() + 1, kMaxScale);
    const OwnArtPtr art = artWithRoom(design, scale - 1);

    QImage picture(size, QImage::Format_RGB32);
    picture.fill(kBackdrop);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = painter.font();
    font.setPixelSize(std::clamp(fitted.height() / 5, 12, 20));
    painter.setFont(font);
    for (int floor = 0; floor < count; ++floor) {
        const QPoint corner =
            first + QPoint(floor % columns * pitch.width(), floor / columns * pitch.height());
        const QImage cells =
            art ? pictureOf(floors[floor], design, {.scale = scale, .hidden = SpeciesSet().set(), .art = art})
                : cellsOf(floors[floor], design);
        painter.drawImage(corner, cells.scaled(fitted, Qt::IgnoreAspectRatio,
                                               fitted.width() < cells.width() ? Qt::SmoothTransformation
                                                                              : Qt::FastTransformation));
        if (count > 1)
            paintFloorNumber(painter, corner, floor + 1);
        paintFinds(painter, QRectF(corner, fitted), floors[floor], design);
    }
    return picture;
}

} // namespace warren
