#include "widgets/farm/farm_overlay.h"

#include "core/farm/play/danger.h"
#include "widgets/charts/plot.h"
#include "widgets/farm/keeper_game.h"
#include "widgets/map/art.h"
#include "widgets/map/map_view.h"
#include "widgets/panels/plain_text.h"

#include <QPainter>
#include <QPainterPath>

namespace warren {
namespace {

void paintZoneOutline(QPainter& painter, const Camera& camera, const Zone& zone, const QColor& color)
{
    QRegion region;
    for (const Rect& area : zone.areas)
        region += camera.pixelsOf(area).toRect() & painter.viewport().adjusted(-4, -4, 4, 4);
    if (region.isEmpty())
        return;
    QPainterPath outline;
    outline.addRegion(region);
    painter.strokePath(outline.simplified(), QPen(color, 1.5, Qt::DashLine));

    const QString name = textOf(zone.name);
    const QSize size = painter.fontMetrics().size(Qt::TextSingleLine, name) + QSize(8, 0);
    const QPoint corner = region.begin()->topLeft();
    const QRect label(QPoint(std::max(0, corner.x()), std::max(0, corner.y() - size.height() - 1)), size);
    painter.fillRect(label, QColor::fromRgba(kBackdrop & 0xc0ffffff));
    painter.setPen(color);
    painter.drawText(label, Qt::AlignCenter | Qt::TextSingleLine, name);
}

void paintBars(QPainter& painter, const QRectF& door)
{
    for (const auto& [color, width] :
         {std::pair(QColor(kBackdrop), .26), std::pair(QColor(kLettering), .13)}) {
        painter.setPen(QPen(color, std::max(1., door.width() * width), Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(door.topLeft(), door.bottomRight());
        painter.drawLine(door.topRight(), door.bottomLeft());
    }
}

} // namespace

FarmOverlay::FarmOverlay(KeeperGame& game, MapView& map) : Overlay(&game), game_(game)
{
    map.addOverlay(this);
    connect(&game, &KeeperGame::reportChanged, &map, qOverload<>(&QWidget::update));
}

void FarmOverlay::paint(QPainter& painter, const MapView& map)
{
    if (map.document().frame()->floor != 0)
        return;
    const FarmReport& report = game_.report();
    for (int index = 0; index < std::ssize(report.zones); ++index)
        paintZoneOutline(painter, map.camera(), report.zones[index],
                         QColor(mixed(seriesColor(index).rgb(), kLettering, 45)));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Point door : report.barred)
        paintBars(painter, map.camera().pixelsOf(door));
}

TintPtr dangerTint()
{
    static const TintPtr tint = std::make_shared<const Tint>(
        Tint{KeeperGame::tr("Where a predator could get you"),
             {QColor(150, 10, 45)},
             [](Simulation& simulation, Scene& scene) {
                 forEachDangerousCell(simulation.engine(), scene.cells, [&](Point cell, SpeciesId) {
                     if (Spot* spot = scene.spotAt(cell))
                         spot->tint = 255;
                 });
             },
             false});
    return tint;
}

} // namespace warren
