#include "widgets/farm/keeper_tool.h"

#include "core/farm/plan.h"
#include "core/farm/play/deeds.h"
#include "core/farm/watch/field_report.h"
#include "widgets/map/art.h"
#include "widgets/map/map_view.h"
#include "widgets/map/renderer.h"
#include "widgets/panels/plain_text.h"

#include <QInputDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

#include <set>

namespace warren {
namespace {

constexpr double kLeastPlayingZoom = 12; // Pixels a cell, for sprites that can be told apart.
constexpr double kPlayingZoom = 16;
constexpr int kViewMargin = 5; // Cells.
constexpr int kLongestZoneName = 40;

std::optional<Point> directionOf(const QKeyEvent& event)
{
    constexpr std::array kArrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const auto* arrow = std::ranges::find(kArrows, event.key());
    return arrow == kArrows.end() ? std::nullopt : std::optional(kSides.at(arrow - kArrows.begin()));
}

/// Those that are painted on this floor, and those that orders name and no floor has.
std::set<std::string> zoneNamesOf(const FarmReport& report)
{
    std::set<std::string> names;
    for (const Zone& zone : report.zones)
        names.insert(zone.name);
    for (const Species& species : report.design->species)
        for (const Rule& rule : species.rules)
            for (const auto* clauses : {&rule.tests, &rule.actions})
                for (const Clause& clause : *clauses)
                    if (isChore(clause) || isGauge(clause))
                        names.insert(clause.name);
    for (const Zone& zone : report.allZones)
        if (std::ranges::count(report.zones, zone.name, &Zone::name) == 0)
            names.erase(zone.name);
    names.erase("");
    return names;
}

QMenu* newMenuOn(MapView& map, const QString& name)
{
    auto* menu = new QMenu(&map);
    menu->setObjectName(name);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

QPoint screenPlaceOf(const MapView& map, Point cell)
{
    return map.mapToGlobal(map.camera().pixelsOf(cell).bottomRight().toPoint());
}

} // namespace

KeeperTool::KeeperTool(KeeperGame& game, MapView& map) : game_(game), map_(map)
{
    connect(&game, &KeeperGame::reportChanged, this, &KeeperTool::keepInView);
    connect(&map, &MapView::toolChanged, this, [this] {
        lastSeenAt_.reset();
        brush_.reset();
    });
    connect(&game.document(), &Document::runReplaced, this, [this] { lastSeenAt_.reset(); });
}

/// Only when the keeper has moved, so that the player may look elsewhere.
void KeeperTool::keepInView()
{
    const std::optional<Point> keeper = game_.report().keeper;
    const std::pair place(game_.report().keeperFloor, keeper.value_or(kNowhere));
    if (map_.tool() != this || !keeper || place == lastSeenAt_)
        return;
    const bool arrives = !std::exchange(lastSeenAt_, place).has_value();
    game_.document().lookAt(place.first);
    Camera camera = map_.camera();
    if (arrives && camera.zoom < kLeastPlayingZoom)
        return map_.setCamera({QPointF(keeper->x + .5, keeper->y + .5), kPlayingZoom});
    const QRectF around = camera.pixelsOf(
        Rect{keeper->x - kViewMargin, keeper->y - kViewMargin, 2 * kViewMargin + 1, 2 * kViewMargin + 1}
            .within(game_.document().frame()->size));
    const auto beyond = [](double low, double high, double length) {
        return std::min(low, 0.) + std::max(high - length, 0.);
    };
    const QPointF shift(beyond(around.left(), around.right(), map_.width()),
                        beyond(around.top(), around.bottom(), map_.height()));
    camera.centre += shift / camera.zoom;
    if (shift.manhattanLength() > 1)
        map_.setCamera(camera);
}

std::optional<KeeperCommand> KeeperTool::commandOf(const QKeyEvent& event) const
{
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return {};
    const std::vector<KeeperCommand> commands = keeperCommands(game_);
    const auto found = std::ranges::find(commands, event.key(), &KeeperCommand::key);
    return found == commands.end() ? std::nullopt : std::optional(*found);
}

/// Every letter, so that a slip never picks up a tool that edits the level.
bool KeeperTool::claims(const QKeyEvent& event) const
{
    const bool plain = !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
    // The signs from < to ? come just before the letters.
    return plain && event.key() >= Qt::Key_Less && event.key() <= Qt::Key_Z && event.key() != Qt::Key_Equal;
}

void KeeperTool::run(const KeeperCommand& command, bool more, bool keyIsHeld)
{
    map_.setFocus();
    if (command.run)
        command.run(more, keyIsHeld);
    else if (!keyIsHeld)
        offerZones();
}

bool KeeperTool::key(MapView& map, const QKeyEvent& event)
{
    const bool enters = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (const std::optional<Point> direction = directionOf(event);
        direction && game_.report().keeper && !(event.modifiers() & Qt::ShiftModifier)) {
        game_.ask({Intent::Kind::Step, *direction}, event.isAutoRepeat());
    } else if (const std::optional<KeeperCommand> command = commandOf(event)) {
        run(*command, event.modifiers() & Qt::ShiftModifier, event.isAutoRepeat());
    } else if (const std::optional<Point> keeper = game_.report().keeper; enters && brush_ && keeper) {
        game_.document().lookAt(game_.report().keeperFloor);
        game_.paintZone(*brush_, {keeper->x, keeper->y, 1, 1});
        abandon(map);
    } else if (event.key() == Qt::Key_Escape && (brush_ || game_.isBusy())) {
        game_.stop();
        game_.say({});
        abandon(map);
    } else if (event.key() == Qt::Key_Escape && !game_.field().empty()) {
        game_.setField({});
    } else if (event.key() == Qt::Key_Question) {
        emit game_.hintWanted();
    } else if (event.key() == Qt::Key_A && claims(event)) {
        emit game_.troubleWanted();
    } else {
        return false;
    }
    return true;
}

bool KeeperTool::press(MapView& map, const Pointer& pointer)
{
    if (!brush_ || pointer.button != Qt::LeftButton)
        return false;
    corner_ = pointer.cell;
    drag(map, pointer);
    return true;
}

void KeeperTool::drag(MapView& /*map*/, const Pointer& pointer)
{
    const Point from = corner_.value_or(pointer.cell);
    const Point to = pointer.cell;
    dragged_ = {std::min(from.x, to.x), std::min(from.y, to.y), std::abs(from.x - to.x) + 1,
                std::abs(from.y - to.y) + 1};
}

void KeeperTool::release(MapView& map, const Pointer& /*pointer*/)
{
    if (brush_)
        game_.paintZone(*brush_, dragged_);
    abandon(map);
}

void KeeperTool::abandon(MapView& map)
{
    brush_.reset();
    corner_.reset();
    map.update();
}

bool KeeperTool::hasCard(const Zone& zone) const
{
    const FarmPlan* plan = farmPlanOf(*game_.report().design);
    return plan && !plan->orders.empty() && !game_.isDestination(zone);
}

void KeeperTool::click(MapView& /*map*/, const Pointer& pointer)
{
    const Zone* zone = zoneAt(game_.report().zones, pointer.cell);
    if (pointer.button == Qt::RightButton) {
        offerChoresAt(pointer.cell);
    } else if (zone && zone->name != game_.field() && hasCard(*zone)) {
        game_.say(tr("Click %1 again to walk there.").arg(textOf(zone->name)));
        game_.setField(zone->name);
    } else {
        game_.askHere({Intent::Kind::Walk, pointer.cell});
    }
}

void KeeperTool::offerChoresAt(Point cell)
{
    game_.document().ask(
        this,
        [cell, isHere = game_.report().keeperFloor == game_.document().floor()](History& history) {
            return isHere ? offersAt(history.simulation(), cell) : std::vector<Offer>();
        },
        [this, cell](const std::vector<Offer>& offers) {
            QMenu* menu = newMenuOn(map_, "choresMenu");
            menu->addAction(tr("Walk here"), this,
                            [this, cell] { game_.askHere({Intent::Kind::Walk, cell}); });
            for (const Offer& offer : offers) {
                // An animal will have moved by the time that the keeper is there.
                const Handwork work = offer.chore == Chore::Fetch ? Handwork{offer.chore, offer.object}
                                                                  : Handwork{offer.chore, kNoSpecies, cell};
                if (offer.refusal.empty() && offer.chore != Chore::Hire)
                    menu->addAction(plainEntry(captionOfOffer(offer, *game_.report().design)), this,
                                    [this, work] { game_.ask({.kind = Intent::Kind::Work, .work = work}); });
            }
            menu->addSeparator();
            for (const Zone& zone : game_.report().zones)
                if (zone.contains(cell) && hasCard(zone))
                    menu->addAction(tr("About %1").arg(plainEntry(textOf(zone.name))), this,
                                    [this, name = zone.name] { game_.setField(name); });
            menu->addAction(tr("Inspect"), this, [this, cell] {
                look_.click(map_, {cell, Qt::LeftButton});
                emit inspected();
            });
            menu->popup(screenPlaceOf(map_, cell));
        });
}

void KeeperTool::offerZones()
{
    QMenu* menu = newMenuOn(map_, "zonesMenu");
    menu->setActiveAction(menu->addAction(tr("&New Zone…"), this, &KeeperTool::nameNewZone));
    for (const std::string& name : zoneNamesOf(game_.report()))
        menu->addAction(tr("Paint %1").arg(plainEntry(textOf(name))), this,
                        [this, name] { takeBrush(name); });
    menu->addAction(tr("&Erase"), this, [this] { takeBrush({}); })->setEnabled(!game_.report().zones.empty());
    menu->popup(map_.mapToGlobal(map_.rect().center()));
}

void KeeperTool::nameNewZone()
{
    auto* dialog = new QInputDialog(&map_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("New Zone"));
    dialog->setLabelText(tr("Its name:"));
    dialog->setTextValue(textOf(freeZoneName(game_.report().allZones, "Field")));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& typed) {
        const QString name =
            typed.simplified().normalized(QString::NormalizationForm_C).left(kLongestZoneName);
        if (!name.isEmpty())
            takeBrush(name.toStdString());
    });
    dialog->open();
}

void KeeperTool::takeBrush(const std::string& zone)
{
    brush_ = zone;
    map_.setFocus();
    const QString what = zone.empty() ? tr("Erasing") : tr("Painting %1").arg(textOf(zone));
    game_.say(tr("%1: drag over the cells, click a room, or press Enter for the room you are in.").arg(what));
}

void KeeperTool::paint(QPainter& painter, const MapView& map)
{
    if (corner_) {
        painter.setPen(QPen(Qt::white, 1, Qt::DashLine));
        painter.setBrush(QColor(255, 255, 255, 40));
        painter.drawRect(map.camera().pixelsOf(dragged_));
    }
    const FarmPlan* plan = farmPlanOf(*game_.report().design);
    const std::optional<Point> cell = game_.report().keeper;
    if (!plan || !cell || !map.scene() || game_.report().keeperFloor != map.document().frame()->floor)
        return;
    const std::vector<Sighting>& creatures = map.scene()->creatures;
    const auto seen = std::ranges::find(creatures, plan->keeper, &Sighting::species);
    const QRectF place = seen == creatures.end() ? map.camera().pixelsOf(*cell) : map.pixelsOf(*seen);
    const Species& keeper = game_.report().design->species[plan->keeper];
    // The map shows one creature in a cell, and that must not hide the keeper.
    if (seen == creatures.end())
        painter.drawImage(place, imageOf(speciesArt(keeper.look), {kLargeSpriteSide, kLargeSpriteSide}));
    const double radius = std::max(7., place.width() * .8);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor::fromRgb(keeper.look.color), 2));
    painter.drawEllipse(place.center(), radius, radius);
}

bool isInPlayMode(const MapView& map)
{
    return qobject_cast<const KeeperTool*>(map.tool()) != nullptr;
}

} // namespace warren
