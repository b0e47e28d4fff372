#include "widgets/farm/farm_overlay.h"

#include "core/farm/plan.h"
#include "widgets/charts/plot.h"
#include "widgets/farm/keeper_game.h"
#include "widgets/map/art.h"
#include "widgets/map/map_view.h"
#include "widgets/map/renderer.h"
#include "widgets/panels/plain_text.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <map>

namespace warren {
namespace {

constexpr QRgb kGoalColor = 0xffffd75e;
constexpr QRgb kDangerColor = 0xffffa040; // Stripes, so that no creature's colour is lost in it.
constexpr QRgb kStoreWalls = 0xffc9955a;
constexpr QRgb kStoreRoof = 0xffd0553c;

// clang-format off
constexpr Stencil kWalls = drawn("........" "........" "........" "........"
                                 ".llllll." ".cckkcc." ".cckkcc." ".ddkkdd.");
constexpr Stencil kRoof =  drawn("...ll..." "..lccc.." ".lccccc." "dddddddd"
                                 "........" "........" "........" "........");
// clang-format on

/// Its name goes beside those that are `labelled` already.
void paintZoneOutline(QPainter& painter, const Camera& camera, const Zone& zone, const QPen& pen,
                      QRegion& labelled)
{
    QRegion region;
    for (const Rect& area : zone.areas)
        region += camera.pixelsOf(area).toRect() & painter.viewport().adjusted(-4, -4, 4, 4);
    if (region.isEmpty())
        return;
    QPainterPath outline;
    outline.addRegion(region);
    painter.strokePath(outline.simplified(), pen);

    const QString name = textOf(zone.name);
    const QSize size = painter.fontMetrics().size(Qt::TextSingleLine, name) + QSize(8, 0);
    const QPoint corner = region.begin()->topLeft();
    QRect label(QPoint(std::max(0, corner.x()), std::max(0, corner.y() - size.height() - 1)), size);
    while (labelled.intersects(label))
        label.moveLeft((labelled & label).boundingRect().right() + 1);
    labelled += label;
    painter.fillRect(label, QColor::fromRgba(kBackdrop & 0xc0ffffff));
    painter.setPen(pen.color());
    painter.drawText(label, Qt::AlignCenter | Qt::TextSingleLine, name);
}

void paintZones(QPainter& painter, const Camera& camera, const KeeperGame& game)
{
    QRegion labelled;
    for (int index = 0; const Zone& zone : game.report().zones) {
        const QColor color(mixed(seriesColor(index++).rgb(), kLettering, 45));
        paintZoneOutline(painter, camera, zone,
                         game.isDestination(zone)    ? QPen(QColor(kGoalColor), 2)
                         : zone.name == game.field() ? QPen(QColor(kLettering), 2.5)
                                                     : QPen(color, 1, Qt::DashLine),
                         labelled);
    }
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

/// It stands on its cell and is larger, so that it can be found from afar.
void paintStores(QPainter& painter, const MapView& map, const std::string& type)
{
    const int side = std::max(2, static_cast<int>(map.camera().zoom / 4)) * kSpriteSide;
    QImage hut;
    for (const Token& token : map.scene()->tokens) {
        if (token.type != type)
            continue;
        if (hut.isNull()) {
            Art art = inked(kWalls, kStoreWalls);
            std::ranges::transform(art.pixels, inked(kRoof, kStoreRoof).pixels, art.pixels.begin(),
                                   std::bit_or{});
            hut = outlined(imageOf(art, {side, side}), std::max(1, side / 24));
        }
        const QRectF cell = map.camera().pixelsOf(token.cell);
        painter.drawImage(QPointF(cell.center().x() - hut.width() / 2., cell.bottom() + 2 - hut.height()),
                          hut);
    }
}

/// Each is held overhead.
void paintLoads(QPainter& painter, const MapView& map, const FarmReport& report)
{
    const int side = std::max(kSpriteSide, static_cast<int>(map.camera().zoom * .75));
    std::map<CreatureId, SpeciesId> cargoes;
    for (const Load& load : report.loads)
        cargoes[load.carrier] = load.cargo;
    std::map<SpeciesId, QImage> images;
    for (const Sighting& carrier : map.scene()->creatures) {
        const auto cargo = cargoes.find(carrier.id);
        if (cargo == cargoes.end())
            continue;
        QImage& image = images[cargo->second];
        if (image.isNull())
            image =
                outlined(imageOf(speciesArt(report.design->species[cargo->second].look), {side, side}), 1);
        const QRectF place = map.pixelsOf(carrier);
        painter.drawImage(QPointF(place.center().x() - image.width() / 2., place.top() - image.height() * .8),
                          image);
    }
}

/// It fades with distance, so that its edge does not pass for safety.
void paintDanger(QPainter& painter, const MapView& map, const FarmReport& report)
{
    for (const Point cell : report.danger) {
        const Point away = cell - report.keeper.value_or(cell);
        QColor color = QColor::fromRgba(kDangerColor);
        color.setAlphaF(std::clamp<float>(1 - std::hypot(away.x, away.y) / (kDangerShownWithin + 1), 0, .75));
        if (const Spot* spot = map.scene()->spotAt(cell); spot && spot->creature == kNoSpecies)
            painter.fillRect(map.camera().pixelsOf(cell).toRect(), QBrush(color, Qt::BDiagPattern));
    }
}

} // namespace

FarmOverlay::FarmOverlay(KeeperGame& game, MapView& map) : Overlay(&game), game_(game)
{
    map.addOverlay(this);
    for (const auto changed : {&KeeperGame::reportChanged, &KeeperGame::fieldChanged})
        connect(&game, changed, &map, qOverload<>(&QWidget::update));
}

void FarmOverlay::paint(QPainter& painter, const MapView& map)
{
    const FarmReport& report = game_.report();
    if (!map.scene() || map.document().frame()->floor != report.floor)
        return;
    if (game_.isActive())
        paintDanger(painter, map, report);
    paintZones(painter, map.camera(), game_);
    if (const FarmPlan* plan = farmPlanOf(*report.design))
        paintStores(painter, map, plan->store);
    paintLoads(painter, map, report);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Point door : report.barred)
        paintBars(painter, map.camera().pixelsOf(door));
}

} // namespace warren
