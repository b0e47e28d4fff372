#include "widgets/editors/level/level_tools.h"

#include "core/engine/layers.h"
#include "core/sim/inspection.h"
#include "widgets/document/document.h"
#include "widgets/editors/level/shapes.h"
#include "widgets/map/map_view.h"

#include <QPainter>

namespace warren {
namespace {

bool hasAlready(const World& world, Point cell, const Paint& paint)
{
    const std::optional<Terrain> terrain = terrainOf(paint.brush);
    const Surface surface = surfaceAt(world, cell);
    return terrain ? surface == Surface{*terrain, paint.kind} || isStairs(surface.kind)
                   : (world[kLocks].valueOr(cell, Lock::None) != Lock::None) == (paint.brush == Brush::Lock);
}

enum class Room { Some, OnceDug, None };

Room roomFor(Simulation& simulation, SpeciesId id, Rect area)
{
    const World& world = simulation.world();
    if (id >= simulation.design()->species.size())
        return Room::None;
    const Species& species = simulation.design()->species[id];
    for (int y = area.y; y < area.y + area.height; ++y)
        for (int x = area.x; x < area.x + area.width; ++x)
            if (world.size().contains({x, y}) && couldLiveAt(simulation, id, {x, y}) &&
                (species.kind == Kind::Creature || world[kPlants][{x, y}] == kNoSpecies))
                return Room::Some;
    const bool diggable =
        area.width * area.height == 1 && terrainAt(world.terrain, {area.x, area.y}) == Terrain::Rock;
    const bool walks = species.kind == Kind::Creature && species.habitat.empty() &&
                       (species.passes & groundOf(Terrain::Floor)) != 0;
    return diggable && walks ? Room::OnceDug : Room::None;
}

} // namespace

QRegion ShapeTool::covered(Point from, Point to) const
{
    if (shape_ != Shape::Box)
        return lineBetween(from, to, options_.brushWidth());
    return boxBetween(from, to, (parts() & ToolOptions::Outline) != 0 && options_.outlines() ? 1 : 0);
}

bool ShapeTool::press(MapView& map, const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton)
        return false;
    anchor_ = pointer.cell;
    drag(map, pointer);
    return true;
}

void ShapeTool::drag(MapView& map, const Pointer& pointer)
{
    if (!anchor_)
        return;
    const bool straight = shape_ == Shape::Line && pointer.modifiers.testFlag(Qt::ShiftModifier);
    const QRegion cells = covered(*anchor_, straight ? straightened(*anchor_, pointer.cell) : pointer.cell);
    if (shape_ == Shape::Freehand) {
        cells_ += cells;
        anchor_ = pointer.cell;
    } else {
        cells_ = cells;
    }
    map.update();
}

void ShapeTool::release(MapView& map, const Pointer&)
{
    std::vector<Rect> areas = areasOf(cells_, map.document().frame()->size);
    abandon(map);
    if (!areas.empty())
        apply(map.document(), std::move(areas));
}

void ShapeTool::abandon(MapView& map)
{
    anchor_.reset();
    cells_ = {};
    map.update();
}

void ShapeTool::paint(QPainter& painter, const MapView& map)
{
    const std::optional<Point> hovered = map.hoveredCell();
    const QRegion cells = anchor_ || !hovered ? cells_ : covered(*hovered, *hovered);
    QColor ink = color();
    ink.setAlpha(ink.alpha() * (anchor_ ? 190 : 110) / 255);
    for (const Rect& area : areasOf(cells, map.document().frame()->size))
        painter.fillRect(map.camera().pixelsOf(area).toAlignedRect(), ink);
    if (cells.rectCount() != 1 && (!anchor_ || shape_ == Shape::Freehand))
        return;

    const QRect box = cells.boundingRect();
    const QRectF pixels = map.camera().pixelsOf(Rect{box.x(), box.y(), box.width(), box.height()});
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::white, 1, Qt::DashLine));
    painter.drawRect(pixels);
    if (anchor_ && shape_ != Shape::Freehand) {
        const QString size = tr("%1 × %2").arg(box.width()).arg(box.height());
        QRectF label({}, painter.fontMetrics().size(0, size) + QSize(8, 2));
        label.moveBottomLeft(pixels.topLeft() - QPointF(0, 3));
        painter.fillRect(label, QColor(0, 0, 0, 190));
        painter.drawText(label, Qt::AlignCenter, size);
    }
}

unsigned PaintTool::parts() const
{
    return ToolOptions::Brushes | (shape_ == Shape::Box ? ToolOptions::Outline : ToolOptions::Width);
}

QString PaintTool::hint() const
{
    return shape_ == Shape::Line ? tr("Drag from end to end. Shift keeps it straight, and Escape cancels.")
                                 : tr("Drag to paint. Escape cancels, and the right button pans.");
}

void PaintTool::apply(Document& document, std::vector<Rect> areas)
{
    document.apply(options_.painting(std::move(areas)), options_.paintingLabel());
}

QString FloodTool::hint() const
{
    return tr("Click a cell to paint it and all the like cells that join it.");
}

void FloodTool::click(MapView& map, const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton)
        return;
    map.document().ask(
        this,
        [change = options_.painting(), cell = pointer.cell](History& history) {
            const World& world = history.simulation().world();
            const auto* paint = std::get_if<Paint>(&change);
            return paint && hasAlready(world, cell, *paint) ? std::vector<Rect>{} : floodFrom(world, cell);
        },
        [change = options_.painting(), label = options_.paintingLabel(),
         &document = map.document()](const std::vector<Rect>& areas) {
            Change flooded = change;
            auto* paint = std::get_if<Paint>(&flooded);
            (paint ? paint->areas : std::get<Assignment>(flooded).areas) = areas;
            if (!areas.empty())
                document.apply(flooded, label);
        });
}

QString PlaceTool::hint() const
{
    return tr("Click a cell, or drag a rectangle to scatter creatures over it or cover it with a plant.");
}

void PlaceTool::apply(Document& document, std::vector<Rect> areas)
{
    const SpeciesId id = options_.placed();
    if (id == kNoSpecies) {
        emit refused(tr("There is no species to place yet."));
        return;
    }
    const Species& species = document.design()->species[id];
    const Rect area = areas.front();
    Release release{.species = id};
    if (species.kind == Kind::Plant)
        release.density = kCertain;
    else
        release.count = options_.placedCount();
    if (species.kind == Kind::Creature && area.width * area.height == 1)
        release.at = {area.x, area.y};
    else
        release.area = area;

    document.ask(
        this, [id, area](History& history) { return roomFor(history.simulation(), id, area); },
        [this, &document, release, area, name = QString::fromStdString(species.name)](Room room) {
            if (room == Room::None) {
                emit refused(tr("No free cell there suits %1.").arg(name));
                return;
            }
            const Gesture gesture = document.newGesture();
            const QString label = tr("Place %1").arg(name);
            if (room == Room::OnceDug)
                document.apply(Paint{Brush::Floor, {area}}, label, gesture);
            document.apply(release, label, gesture);
        });
}

QString RemoveTool::hint() const
{
    return tr("Drag over the creatures and plants to take away.");
}

void RemoveTool::apply(Document& document, std::vector<Rect> areas)
{
    const Design& design = *document.design();
    const SpeciesId only = options_.removed();
    Removal removal{.areas = std::move(areas)};
    for (const SpeciesId id : design.listed)
        removal.species[id] = only == kNoSpecies || id == only;
    document.apply(std::move(removal),
                   only == kNoSpecies
                       ? tr("Remove life")
                       : tr("Remove %1").arg(QString::fromStdString(design.species[only].name)));
}

} // namespace warren
