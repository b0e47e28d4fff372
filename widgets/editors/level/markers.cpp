#include "widgets/editors/level/markers.h"

#include "core/design/scenario_edits.h"
#include "widgets/map/map_view.h"

#include <QKeyEvent>
#include <QPainter>

namespace warren {
namespace {

constexpr double kPoleHeight = 8;
constexpr double kGrabPixels = 5;

QString textOnFlag(const Marker& marker, const MapView& map)
{
    return map.fontMetrics().elidedText(QString::fromStdString(marker.name), Qt::ElideRight, 120);
}

QRectF flagOn(const Marker& marker, const MapView& map)
{
    QRectF flag({}, map.fontMetrics().size(Qt::TextSingleLine, textOnFlag(marker, map)) + QSize(8, 0));
    flag.moveBottomLeft(map.camera().pixelsOf(marker.cell).center() - QPointF(0, kPoleHeight));
    return flag;
}

void paintFlag(QPainter& painter, const Marker& marker, const MapView& map)
{
    const QColor color = marker.name == "start"  ? QColor(0x8f, 0xd8, 0xff)
                         : marker.name == "exit" ? QColor(0xff, 0xc8, 0x57)
                                                 : QColor(Qt::white);
    const QPointF foot = map.camera().pixelsOf(marker.cell).center();
    const QRectF flag = flagOn(marker, map);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(map.font());
    for (const QPen& pen : {QPen(Qt::black, 4), QPen(color, 2)}) {
        painter.setPen(pen);
        painter.setBrush(pen.color());
        painter.drawLine(foot, flag.topLeft());
        painter.drawEllipse(foot, 2, 2);
        painter.drawRect(flag);
    }
    painter.setPen(Qt::black);
    painter.drawText(flag, Qt::AlignCenter, textOnFlag(marker, map));
}

/// The one on this cell, or else one whose foot or flag is drawn over it.
std::optional<Marker> markerUnder(const MapView& map, Point cell)
{
    const std::vector<Marker>& markers = map.document().design()->scenario.markers;
    const QPointF pixel = map.camera().pixelsOf(cell).center();
    auto found = std::ranges::find(markers, cell, &Marker::cell);
    if (found == markers.end())
        found = std::ranges::find_if(markers, [&](const Marker& marker) {
            return QLineF(pixel, map.camera().pixelsOf(marker.cell).center()).length() <= kGrabPixels ||
                   flagOn(marker, map).contains(pixel);
        });
    return found == markers.end() ? std::nullopt : std::optional(*found);
}

} // namespace

void MarkerFlags::paint(QPainter& painter, const MapView& map)
{
    const Rect view = map.camera().cellsInView();
    for (const Marker& marker : map.document().design()->scenario.markers)
        if (view.contains(marker.cell))
            paintFlag(painter, marker, map);
}

MarkerTool::MarkerTool(const ToolOptions& options, Document& document)
    : LevelTool(options), editor_(document, nullptr)
{
    connect(&editor_, &DesignEditor::refused, this, [this](const QString& cause) {
        if (!cause.isEmpty())
            emit refused(cause);
    });
}

QString MarkerTool::hint() const
{
    return tr("Pick or type a name, then click a cell. Drag a marker to move it; right-click to remove it.");
}

bool MarkerTool::press(MapView& map, const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton)
        return false;
    held_ = markerUnder(map, pointer.cell).value_or(Marker{options_.markerName(), pointer.cell});
    map.update();
    return true;
}

void MarkerTool::drag(MapView& map, const Pointer& pointer)
{
    if (held_)
        held_->cell = pointer.cell;
    map.update();
}

void MarkerTool::release(MapView& map, const Pointer&)
{
    const std::optional<Marker> marker = std::exchange(held_, std::nullopt);
    map.update();
    const DesignPtr design = map.document().design();
    if (!marker || !design->scenario.size.contains(marker->cell))
        return;
    if (marker->name.empty())
        emit refused(tr("Give the marker a name first."));
    else
        editor_.edit(tr("Place the marker %1").arg(QString::fromStdString(marker->name)),
                     [&](Draft& draft) { setMarker(draft, *design, *marker); });
}

void MarkerTool::click(MapView& map, const Pointer& pointer)
{
    if (pointer.button == Qt::RightButton)
        removeAt(map, pointer.cell);
}

void MarkerTool::abandon(MapView& map)
{
    held_.reset();
    map.update();
}

bool MarkerTool::key(MapView& map, const QKeyEvent& event)
{
    const std::optional<Point> cell = map.hoveredCell() ? map.hoveredCell() : map.document().selection().cell;
    return event.key() == Qt::Key_Delete && cell && removeAt(map, *cell);
}

void MarkerTool::paint(QPainter& painter, const MapView& map)
{
    if (held_) {
        painter.setOpacity(0.7);
        paintFlag(painter, *held_, map);
    }
}

bool MarkerTool::removeAt(const MapView& map, Point cell)
{
    const std::optional<Marker> marker = markerUnder(map, cell);
    return marker && editor_.edit(tr("Remove the marker %1").arg(QString::fromStdString(marker->name)),
                                  [&](Draft& draft) { removeMarker(draft, marker->name); });
}

} // namespace warren
