// The floors of a dungeon: their thumbnails, the ways between them, and adding, removing and ordering them.
#include "app/window/features.h"
#include "core/design/floor_edits.h"
#include "core/engine/layers.h"
#include "widgets/editors/restart.h"
#include "widgets/map/look_tool.h"
#include "widgets/map/map_view.h"
#include "widgets/panels/floor_strip.h"
#include "widgets/panels/new_floor_dialog.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QSplitter>

namespace warren {
namespace {

class FloorCommands : public QObject {
public:
    explicit FloorCommands(MainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using FloorEdit = std::function<FloorOrder(Draft&, const Design&)>;

    void addSwitches();
    void addEdits();
    /// It is offered in a dungeon, and can be chosen while `applies` to the floor in view and the last.
    void offer(QAction* action, const std::function<bool(int floor, int last)>& applies);
    void takeStairs(Point cell);
    void askForFloor();
    void duplicate();
    void remove();
    void move(int from, int to);
    void restart(const QString& label, int floorToShow, const FloorEdit& edit);

    MainWindow& window_;
    Document& document_;
    FloorStrip* strip_;
};

FloorCommands::FloorCommands(MainWindow& window)
    : QObject(&window), window_(window), document_(window.document()),
      strip_(new FloorStrip(document_, new QWidget(window.centralWidget())))
{
    strip_->setObjectName("floors");
    // Beside what holds the map, so that notices do not cover it.
    QWidget* centre = window.stage().parentWidget();
    delete window.centralWidget()->layout()->replaceWidget(centre, strip_->parentWidget());
    auto* row = new QHBoxLayout(strip_->parentWidget());
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(strip_);
    row->addWidget(centre, 1);
    window.map().installEventFilter(this);
    connect(strip_, &FloorStrip::floorDragged, this, &FloorCommands::move);
    addSwitches();
    addEdits();
}

void FloorCommands::offer(QAction* action, const std::function<bool(int, int)>& applies)
{
    const auto show = [this, action, applies] {
        action->setVisible(document_.floorCount() > 1);
        action->setEnabled(applies(document_.floor(), document_.floorCount() - 1));
    };
    show();
    connect(&document_, &Document::designChanged, action, show);
    connect(&document_, &Document::floorChanged, action, show);
}

void FloorCommands::addSwitches()
{
    QAction* up = window_.addCommand(Menu::ViewCamera, "floorAbove", MainWindow::tr("Floor &Above"),
                                     MainWindow::tr("Look at the floor above this one."), Qt::Key_PageUp,
                                     [this] { document_.lookAt(document_.floor() - 1); });
    QAction* down = window_.addCommand(Menu::ViewCamera, "floorBelow", MainWindow::tr("Floor &Below"),
                                       MainWindow::tr("Look at the floor below this one."), Qt::Key_PageDown,
                                       [this] { document_.lookAt(document_.floor() + 1); });
    offer(up, [](int floor, int) { return floor > 0; });
    offer(down, [](int floor, int last) { return floor < last; });
    // The timeline, lists and texts have their own use for these keys.
    for (QAction* action : {up, down}) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        strip_->parentWidget()->addAction(action);
    }
}

void FloorCommands::addEdits()
{
    const auto add = [this](const QString& name, const QString& text, const QString& tip,
                            std::function<void()> run) {
        QAction* action = window_.addCommand(Menu::LevelFloors, name, text, tip, {}, std::move(run));
        strip_->addAction(action);
        return action;
    };
    QAction* another =
        add("addFloor", MainWindow::tr("Add a &Floor…"),
            MainWindow::tr("Put another floor under the last, and start again."), [this] { askForFloor(); });
    const auto allowAnother = [this, another] { another->setEnabled(document_.floorCount() < kMaxFloors); };
    allowAnother();
    connect(&document_, &Document::designChanged, another, allowAnother);
    offer(add("duplicateFloor", MainWindow::tr("D&uplicate This Floor"),
              MainWindow::tr("Put a floor with the same start and events under this one, and start again."),
              [this] { duplicate(); }),
          [](int, int last) { return last + 1 < kMaxFloors; });
    offer(add("raiseFloor", MainWindow::tr("Move This Floor U&p"),
              MainWindow::tr("Swap it with the floor above, and start again."),
              [this] { move(document_.floor(), document_.floor() - 1); }),
          [](int floor, int) { return floor > 0; });
    offer(add("lowerFloor", MainWindow::tr("Move This Floor Do&wn"),
              MainWindow::tr("Swap it with the floor below, and start again."),
              [this] { move(document_.floor(), document_.floor() + 1); }),
          [](int floor, int last) { return floor < last; });
    offer(add("removeFloor", MainWindow::tr("R&emove This Floor"),
              MainWindow::tr("Take it out of the dungeon, and start again."), [this] { remove(); }),
          [](int, int) { return true; });
}

bool FloorCommands::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const MapView& map = window_.map();
    if (event->type() != QEvent::MouseButtonDblClick || document_.floorCount() == 1 ||
        !dynamic_cast<LookTool*>(map.tool()))
        return false;
    const auto* click = static_cast<QMouseEvent*>(event);
    if (click->button() == Qt::LeftButton)
        takeStairs(map.camera().cellAt(click->position()));
    return click->button() == Qt::LeftButton;
}

void FloorCommands::takeStairs(Point cell)
{
    // From far out stairs are drawn larger than their cell.
    constexpr double kReachInPixels = 6;
    const auto reach = static_cast<int>(kReachInPixels / window_.map().camera().zoom);
    document_.ask(
        this,
        [cell, reach](History& history) {
            const World& world = history.simulation().world();
            std::pair<int, Point> found{world.floor, cell};
            for (int radius = 0; radius <= reach && found.first == world.floor; ++radius)
                forEachCell({cell.x - radius, cell.y - radius, 2 * radius + 1, 2 * radius + 1},
                            [&](Point near) {
                                if (const KindId kind = surfaceAt(world, near).kind; isStairs(kind))
                                    found = {world.floor + (kind == kStairsDown ? 1 : -1), near};
                            });
            return found;
        },
        [this](const std::pair<int, Point>& found) {
            if (found.first == document_.floor())
                return;
            document_.select({.cell = found.second});
            document_.lookAt(found.first);
        });
}

void FloorCommands::askForFloor()
{
    auto* dialog = new NewFloorDialog(*document_.design(), &window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        restart(MainWindow::tr("Add a floor"), document_.floorCount(),
                [dialog](Draft& draft, const Design& design) { return dialog->addTo(draft, design); });
    });
    dialog->open();
}

void FloorCommands::duplicate()
{
    const int floor = document_.floor();
    restart(MainWindow::tr("Duplicate floor %1").arg(floor + 1), floor + 1,
            [floor](Draft& draft, const Design& design) { return duplicateFloor(draft, design, floor); });
}

void FloorCommands::remove()
{
    const int floor = document_.floor();
    restart(MainWindow::tr("Remove floor %1").arg(floor + 1), floor,
            [floor](Draft& draft, const Design& design) { return removeFloor(draft, design, floor); });
}

void FloorCommands::move(int from, int to)
{
    restart(MainWindow::tr("Move floor %1").arg(from + 1), to,
            [from, to](Draft& draft, const Design& design) { return moveFloor(draft, design, from, to); });
}

void FloorCommands::restart(const QString& label, int floorToShow, const FloorEdit& edit)
{
    const Tick reached = document_.frame()->lastTick;
    restartWithFloors(document_, &window_, label, edit, [this, floorToShow, reached] {
        document_.lookAt(floorToShow);
        window_.map().setFocus();
        if (reached > 0)
            window_.showNotice(
                MainWindow::tr(
                    "The floors have changed, so the run has started again. It had reached tick %L1.")
                    .arg(reached),
                MainWindow::tr("Undo"), [this, steps = document_.undoStack().index()] {
                    document_.undoStack().setIndex(std::min(steps - 1, document_.undoStack().index()));
                });
    });
}

} // namespace

void addFloors(MainWindow& window)
{
    new FloorCommands(window);
}

} // namespace warren
