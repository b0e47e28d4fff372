#include "widgets/editors/level/object_tool.h"

#include "widgets/editors/level/prompt.h"
#include "widgets/map/map_view.h"
#include "widgets/panels/plain_text.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QPainter>
#include <QSpinBox>

#include <set>

namespace warren {
namespace {

constexpr double kPoleHeight = 8;
constexpr double kGrabPixels = 5;

QString textOnFlag(const Object& object, const MapView& map)
{
    QStringList parts{textOf(object.type)};
    for (const Property& property : object.properties)
        parts << textOf(property.name + ": " + property.value).simplified();
    return map.fontMetrics().elidedText(parts.join(" · "), Qt::ElideRight, parts.size() > 1 ? 320 : 120);
}

QRectF flagOn(const Object& object, const MapView& map)
{
    QRectF flag({}, map.fontMetrics().size(Qt::TextSingleLine, textOnFlag(object, map)) + QSize(8, 0));
    flag.moveBottomLeft(map.camera().pixelsOf(object.cell).center() - QPointF(0, kPoleHeight));
    return flag;
}

void paintFlag(QPainter& painter, const Object& object, const MapView& map)
{
    const QColor color = object.type == kStartType  ? QColor(0x8f, 0xd8, 0xff)
                         : object.type == kExitType ? QColor(0xff, 0xc8, 0x57)
                                                    : QColor(Qt::white);
    const QPointF foot = map.camera().pixelsOf(object.cell).center();
    const QRectF flag = flagOn(object, map);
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
    painter.drawText(flag, Qt::AlignCenter, textOnFlag(object, map));
}

const std::vector<Marker>& markersInView(const MapView& map)
{
    const Frame& frame = *map.document().frame();
    return frame.design->scenario.floor(frame.floor).markers;
}

} // namespace

void MarkerFlags::paint(QPainter& painter, const MapView& map)
{
    const Rect view = map.camera().cellsInView();
    for (const Marker& marker : markersInView(map))
        if (view.contains(marker.cell))
            paintFlag(painter, {marker.name, marker.cell}, map);
}

QStringList objectTypesWith(const std::vector<Object>& objects)
{
    std::set<std::string> present;
    for (const Object& object : objects)
        if (object.type != kVaultType)
            present.insert(object.type);
    QStringList types{"start", "exit", "chest", "key", "gate"};
    std::ranges::transform(present, std::back_inserter(types), [](const auto& type) { return textOf(type); });
    types.removeDuplicates();
    return types;
}

ObjectTool::ObjectTool(ToolOptions& options, LevelEditor& editor, MapView& map)
    : LevelTool(options), row_(options), editor_(editor), map_(map),
      properties_(new QAction(tr("Properties…"), this))
{
    properties_->setObjectName("objectProperties");
    properties_->setToolTip(tr("Change the chosen object's type, cell and properties."));
    properties_->setEnabled(false);
    options.listObjectTypes(objectTypesWith({}));
    options.addButton(ToolOptions::Objects, properties_);
    connect(properties_, &QAction::triggered, this, &ObjectTool::editChosen);
    connect(&map, &MapView::toolChanged, this, &ObjectTool::refresh);
    connect(&editor.document(), &Document::frameChanged, this, &ObjectTool::refresh);
}

QString ObjectTool::hint() const
{
    return tr(
        "Click to place one. Drag to move it, or with Ctrl to copy it. Click it again to edit it; Delete "
        "removes it.");
}

void ObjectTool::refresh()
{
    isStale_ = isAsking_;
    if (map_.tool() != this || std::exchange(isAsking_, true))
        return;
    editor_.withContents([this, version = editor_.document().version()](FloorContents contents) {
        const bool isOtherFloor = contents.floor != contents_.floor;
        contents_ = std::move(contents);
        row_.listObjectTypes(objectTypesWith(contents_.objects));
        if (chosen_ && version == editor_.document().version() &&
            (isOtherFloor || std::ranges::count(contents_.objects, *chosen_) == 0))
            choose(std::nullopt);
        map_.update();
    });
    editor_.document().afterAnswers(this, [this] {
        isAsking_ = false;
        if (isStale_)
            refresh();
    });
}

void ObjectTool::choose(std::optional<Object> object)
{
    chosen_ = std::move(object);
    properties_->setEnabled(chosen_.has_value());
    map_.update();
}

/// The one on this cell, or else one that is too small to hit, or a marker whose flag is drawn over it.
std::optional<Object> ObjectTool::objectUnder(Point cell) const
{
    const QPointF pixel = map_.camera().pixelsOf(cell).center();
    std::optional<Object> nearest;
    double least = kGrabPixels / 2;
    for (const Object& object : contents_.objects) {
        const double distance = QLineF(pixel, map_.camera().pixelsOf(object.cell).center()).length();
        if (object.type != kVaultType && distance <= least) {
            least = distance;
            nearest = object;
        }
    }
    for (const Marker& marker : markersInView(map_))
        if (const Object flagged{marker.name, marker.cell}; !nearest && flagOn(flagged, map_).contains(pixel))
            nearest = flagged;
    return nearest;
}

bool ObjectTool::press(MapView& /*map*/, const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton)
        return false;
    const std::optional<Object> under = objectUnder(pointer.cell);
    const Object now = under.value_or(Object{options_.objectType().simplified().toStdString(), pointer.cell});
    held_ = {under, now, pointer.cell - now.cell, under && under == chosen_};
    choose(under);
    return true;
}

void ObjectTool::drag(MapView& /*map*/, const Pointer& pointer)
{
    if (held_) {
        held_->now.cell = pointer.cell - held_->grip;
        held_->wasChosen = false;
    }
}

void ObjectTool::release(MapView& map, const Pointer& pointer)
{
    const std::optional<Held> held = std::exchange(held_, std::nullopt);
    if (!held || !map.document().frame()->size.contains(held->now.cell))
        return;
    const QString type = textOf(held->now.type);
    if (!held->was) {
        const bool moves = (held->now.type == kStartType || held->now.type == kExitType) &&
                           std::ranges::count(contents_.objects, held->now.type, &Object::type) > 0;
        if (editor_.attempt(tr("Nothing was placed"), [&] { objectTypeFrom(type); }))
            replace((moves ? tr("Move %1") : tr("Place %1")).arg(type), {}, held->now);
        if (moves)
            emit editor_.reported(tr("A floor has one %1, so it has moved here.").arg(type));
    } else if (held->was == held->now) {
        if (held->wasChosen)
            editChosen();
    } else if (pointer.modifiers.testFlag(Qt::ControlModifier)) {
        replace(tr("Copy %1").arg(type), {}, held->now);
    } else {
        replace(tr("Move %1").arg(type), held->was, held->now);
    }
}

void ObjectTool::click(MapView& /*map*/, const Pointer& pointer)
{
    if (pointer.button == Qt::RightButton)
        remove(objectUnder(pointer.cell));
}

void ObjectTool::abandon(MapView& map)
{
    held_.reset();
    map.update();
}

bool ObjectTool::claims(const QKeyEvent& event) const
{
    return event.key() == Qt::Key_Delete;
}

bool ObjectTool::key(MapView& map, const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Escape)
        choose(std::nullopt);
    if (!claims(event))
        return false;
    const std::optional<Point> cell = map.hoveredCell() ? map.hoveredCell() : map.document().selection().cell;
    remove(chosen_ || !cell ? chosen_ : objectUnder(*cell));
    return true;
}

void ObjectTool::paint(QPainter& painter, const MapView& map)
{
    if (chosen_) {
        const QRectF ring = map.camera().pixelsOf(chosen_->cell) + QMarginsF(2, 2, 2, 2);
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(Qt::black, 4), QPen(Qt::white, 2)}) {
            painter.setPen(pen);
            painter.drawRect(ring);
        }
    }
    const std::optional<Point> hovered = map.hoveredCell();
    if (held_)
        paintFlag(painter, held_->now, map);
    else if (const std::optional<Object> under = hovered ? objectUnder(*hovered) : std::nullopt)
        paintFlag(painter, *under, map);
}

void ObjectTool::replace(const QString& label, const std::optional<Object>& was,
                         const std::optional<Object>& now)
{
    editor_.edit(
        label,
        [was, now](LevelEdit& edit) {
            if (was)
                edit.take(*was);
            if (now)
                edit.put(*now);
        },
        [this, now] { choose(now); });
}

void ObjectTool::remove(const std::optional<Object>& object)
{
    if (object)
        replace(tr("Remove %1").arg(textOf(object->type)), object, {});
}

void ObjectTool::editChosen()
{
    if (!chosen_)
        return;
    const Object was = *chosen_;
    const Size size = editor_.document().frame()->size;
    auto* prompt = new Prompt(map_.window(), tr("Object"));
    QComboBox* type = prompt->add(tr("&Type"), "type", typeBox(objectTypesWith(contents_.objects)));
    type->setCurrentText(textOf(was.type));
    QSpinBox* x = prompt->addNumber(tr("&X"), "x", 0, size.width - 1, was.cell.x);
    QSpinBox* y = prompt->addNumber(tr("&Y"), "y", 0, size.height - 1, was.cell.y);
    PropertyRows* rows = prompt->add(tr("Properties"), "properties", new PropertyRows(was.properties));
    prompt->addButton(tr("OK"), [=, this] {
        const Object now{objectTypeFrom(type->currentText()), {x->value(), y->value()}, rows->properties()};
        if (now != was)
            replace(tr("Edit %1").arg(textOf(was.type)), was, now);
    });
    prompt->open();
}

} // namespace warren
