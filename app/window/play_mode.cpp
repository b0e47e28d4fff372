// Play mode: the keeper's game on the same map, with the Farm menu and panel.
#include "app/window/features.h"
#include "core/design/library.h"
#include "core/farm/plan.h"
#include "core/farm/play/challenges.h"
#include "core/farm/play/danger.h"
#include "widgets/farm/farm_overlay.h"
#include "widgets/farm/farm_panel.h"
#include "widgets/farm/keeper_tool.h"
#include "widgets/farm/play_bars.h"
#include "widgets/map/map_view.h"
#include "widgets/panels/icons.h"
#include "widgets/panels/plain_text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMenu>

namespace warren {
namespace {

constexpr double kWatchingSpeed = 120; // Ticks a second, at which a crop ripens in a few seconds.

class PlayMode : public QObject {
public:
    explicit PlayMode(MainWindow& window);

    void toggle();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isOn() const { return map_.tool() == tool_; }
    void leave() { window_.chooseLookTool(); }
    void followTool();
    void followRun();
    void showPanel();
    void showDanger();
    void restoreDocks();

    MainWindow& window_;
    MapView& map_;
    KeeperGame* game_;
    KeeperTool* tool_;
    GoalBar* goal_;
    KeysBar* keys_;
    QDockWidget* dock_ = nullptr;
    QList<QPointer<QDockWidget>> hidden_; // The one that was in front is last.
    bool wasOn_ = false;
};

PlayMode::PlayMode(MainWindow& window)
    : QObject(&window), window_(window), map_(window.map()), game_(new KeeperGame(map_)),
      tool_(new KeeperTool(*game_, map_)), goal_(new GoalBar(*game_)), keys_(new KeysBar(*game_, *tool_))
{
    new FarmOverlay(*game_, map_);
    auto* column = static_cast<QBoxLayout*>(window.centralWidget()->layout());
    column->insertWidget(0, goal_);
    column->addWidget(keys_);
    goal_->hide();
    keys_->hide();
    auto* panel = new FarmPanel(window.document());
    dock_ = window.addDock("farm", MainWindow::tr("Farm"), panel, Qt::RightDockWidgetArea, false);
    window.addTool(tool_, "keeperTool", icon("keeper"), MainWindow::tr("&Keeper"),
                   MainWindow::tr("Play mode: walk the level as its keeper, and farm it."), {});

    connect(&map_, &MapView::toolChanged, this, &PlayMode::followTool);
    connect(&window.document(), &Document::opened, this, &PlayMode::followRun);
    connect(&window.document(), &Document::designChanged, this, &PlayMode::showDanger);
    connect(&window.document(), &Document::floorChanged, this, [this] {
        if (!isOn() || window_.document().floor() == 0)
            return;
        leave();
        window_.showStatus(MainWindow::tr("The keeper waits on the first floor. F9 goes back there."));
    });
    connect(tool_, &KeeperTool::inspected, this, [this] { window_.showDock("inspector"); });
    connect(goal_, &GoalBar::nextChosen, &window, &MainWindow::open);
    connect(game_, &KeeperGame::ordersGiven, panel, [this, panel] {
        window_.showDock("farm");
        panel->showOrders();
        map_.setFocus();
    });
    connect(game_, &KeeperGame::said, this, [this] { window_.hideNotice(); });
    // By then the window has laid out its docks.
    QMetaObject::invokeMethod(this, &PlayMode::followRun, Qt::QueuedConnection);
}

/// Only in Play mode, for the whole application.
bool PlayMode::eventFilter(QObject* watched, QEvent* event)
{
    // The docks that it hid must not be remembered as hidden.
    if (event->type() == QEvent::Close && watched == &window_)
        restoreDocks();
    // A click in a panel must not cost the player the keeper's keys, unless it was to type there.
    const QWidget* focus = QApplication::focusWidget();
    if (event->type() == QEvent::ShortcutOverride && watched == focus && focus->window() == &window_ &&
        !focus->testAttribute(Qt::WA_InputMethodEnabled) && tool_->claims(*static_cast<QKeyEvent*>(event))) {
        map_.setFocus();
        event->accept();
        return true;
    }
    return false;
}

void PlayMode::toggle()
{
    if (isOn() && game_->report().keeper)
        return leave();
    map_.setTool(tool_);
    if (!hasKeeper(*window_.document().frame()) && !game_->report().keeperDied)
        game_->enter();
    showPanel();
}

void PlayMode::followRun()
{
    Document& document = window_.document();
    if (farmPlanOf(*document.design()))
        document.setSpeed(kWatchingSpeed);
    if (hasKeeper(*document.frame())) {
        map_.setTool(tool_);
        map_.setFocus();
    } else if (isOn()) {
        leave();
    }
    showPanel();
}

void PlayMode::showPanel()
{
    if (farmPlanOf(*window_.document().design())) {
        window_.showDock("farm");
    } else if (!dock_->isHidden()) {
        dock_->hide();
        window_.showDock("inspector");
    }
}

/// The charts make way for the bars, or a low window would have to grow.
void PlayMode::followTool()
{
    if (std::exchange(wasOn_, isOn()) == isOn())
        return;
    if (isOn())
        window_.document().lookAt(0);
    for (QDockWidget* dock : window_.docks()) {
        if (isOn() && !dock->isHidden() && !dock->isFloating() &&
            window_.dockWidgetArea(dock) == Qt::BottomDockWidgetArea) {
            hidden_.insert(dock->visibleRegion().isEmpty() ? 0 : hidden_.size(), dock);
        }
    }
    for (const QPointer<QDockWidget>& dock : hidden_)
        dock->hide();
    game_->setActive(isOn());
    goal_->setVisible(isOn());
    keys_->setVisible(isOn());
    showDanger();
    if (isOn()) {
        qApp->installEventFilter(this);
    } else {
        qApp->removeEventFilter(this);
        restoreDocks();
    }
    map_.setFocus();
}

void PlayMode::showDanger()
{
    if (isOn() && hasThreats(*window_.document().design()))
        map_.setTint(dangerTint());
    else if (map_.tint() == dangerTint())
        map_.setTint({});
}

void PlayMode::restoreDocks()
{
    for (const QPointer<QDockWidget>& dock : std::exchange(hidden_, {}))
        if (dock)
            window_.showDock(dock->objectName());
}

void addGames(MainWindow& window)
{
    window.addCommand(Menu::Farm, "homestead", MainWindow::tr("&Homestead"),
                      MainWindow::tr("The open-ended game: start with nothing, and build up a farm."), {},
                      [&window] { window.open("homestead"); });
    auto* menu = new QMenu(MainWindow::tr("&Challenges"), &window);
    menu->setObjectName("challenges");
    menu->setToolTipsVisible(true);
    window.addToMenu(Menu::Farm, menu->menuAction());
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&window, menu] {
        menu->clear();
        for (const Source& challenge : shippedChallenges()) {
            const QString name = textOf(challenge.name);
            menu->addAction(QString("&%1  %2").arg(menu->actions().size() + 1).arg(name), &window,
                            [&window, name] { window.open(name); })
                ->setToolTip(plainTip(textOf(aboutOf(challenge))));
        }
    });
}

} // namespace

void addPlayMode(MainWindow& window)
{
    auto* mode = new PlayMode(window);
    addGames(window);
    window.addCommand(Menu::Farm, "playMode", MainWindow::tr("&Enter as the Keeper, or Leave"),
                      MainWindow::tr("Step into this run at this moment, or go back to watching it."),
                      Qt::Key_F9, [mode] { mode->toggle(); });
}

} // namespace warren
