#include "widgets/editors/level/selection_tools.h"

#include "widgets/editors/level/level_editor.h"
#include "widgets/map/map_view.h"
#include "widgets/map/swatches.h"

#include <QKeyEvent>
#include <QPainter>

namespace warren {

QString SelectTool::hint() const
{
    return tr("Drag to select an area.");
}

/// Enter selects the cell that the keyboard is on, and on another cell all that lies between.
bool SelectTool::key(MapView& map, const QKeyEvent& event)
{
    const Selection& selection = map.document().selection();
    if ((event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter) || !selection.cell)
        return false;
    const auto [x, y] = *selection.cell;
    QRect box(x, y, 1, 1);
    if (selection.area && selection.area->width * selection.area->height == 1)
        box |= QRect(selection.area->x, selection.area->y, 1, 1);
    selectArea(map.document(), Rect{box.x(), box.y(), box.width(), box.height()});
    return true;
}

void SelectTool::apply(Document& document, std::vector<Rect> areas)
{
    const Rect area = areas.front();
    selectArea(document, area.width * area.height > 1 ? std::optional(area) : std::nullopt);
}

StampTool::StampTool(const ToolOptions& options, MapView& map) : LevelTool(options), map_(map)
{
    setParent(&map);
    connect(&map.document(), &Document::runReplaced, this, &StampTool::leave);
}

bool StampTool::isCarrying() const
{
    return map_.tool() == this;
}

void StampTool::carry(Clip clip, Put put, bool canFlip)
{
    leave();
    last_ = map_.tool();
    put_ = std::move(put);
    canFlip_ = canFlip;
    show(std::move(clip));
    map_.setTool(this);
    map_.setFocus();
}

void StampTool::flip(Flip how)
{
    show(flipped(clip_, how));
}

void StampTool::show(Clip clip)
{
    clip_ = std::move(clip);
    ghost_ = QImage(clip_.cells.width(), clip_.cells.height(), QImage::Format_ARGB32_Premultiplied);
    std::optional<Surface> last;
    QRgb color = 0;
    auto* pixel = reinterpret_cast<QRgb*>(ghost_.bits());
    for (const Clip::Cell& cell : clip_.cells.cells()) {
        if (std::exchange(last, cell.surface) != cell.surface)
            color = surfaceColor(*clip_.design, cell.surface);
        *pixel++ = cell.isLeftAlone ? 0 : color;
    }
    map_.update();
}

void StampTool::leave()
{
    if (isCarrying())
        map_.setTool(last_);
}

QString StampTool::hint() const
{
    return tr("Click to put it down, and with Shift to keep another in hand. Escape cancels.");
}

void StampTool::click(MapView& map, const Pointer& pointer)
{
    const bool puts = pointer.button == Qt::LeftButton;
    if (puts && !map.document().frame()->size.contains(pointer.cell))
        return;
    if (puts)
        put_(clip_, clip_.cornerAround(pointer.cell));
    if (!puts || !pointer.modifiers.testFlag(Qt::ShiftModifier))
        leave();
}

bool StampTool::key(MapView& /*map*/, const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Escape)
        leave();
    return event.key() == Qt::Key_Escape;
}

void StampTool::paint(QPainter& painter, const MapView& map)
{
    const std::optional<Point> cell = map.hoveredCell() ? map.hoveredCell() : map.document().selection().cell;
    if (!cell)
        return;
    const Point corner = clip_.cornerAround(*cell);
    const QRectF box = map.camera().pixelsOf(clip_.boxAt(corner));
    painter.setOpacity(0.85);
    painter.drawImage(box, ghost_);
    painter.setOpacity(1);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::white, 1, Qt::DashLine));
    painter.drawRect(box);
    const double rim = std::max(0., (kSpriteSide - map.camera().zoom) / 2);
    for (const Object& object : clip_.objects)
        if (object.type != kVaultType)
            objectIcon(object).paint(
                &painter,
                (map.camera().pixelsOf(corner + object.cell) + QMarginsF(rim, rim, rim, rim)).toRect());
}

} // namespace warren
