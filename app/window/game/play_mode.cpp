// Play mode: the keeper's game on the same map, with the Farm menu and panel.
#include "app/window/features.h"
#include "app/window/game/games_menu.h"
#include "core/farm/plan.h"
#include "widgets/farm/bars/goal_bar.h"
#include "widgets/farm/bars/keys_bar.h"
#include "widgets/farm/bars/reward_notice.h"
#include "widgets/farm/bars/win_card.h"
#include "widgets/farm/farm_overlay.h"
#include "widgets/farm/keeper_tool.h"
#include "widgets/farm/panel/farm_panel.h"
#include "widgets/map/map_view.h"
#include "widgets/panels/icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QKeyEvent>
#include <QToolBar>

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
    void hideDesignersPanels();
    void restorePanels();

    MainWindow& window_;
    MapView& map_;
    KeeperGame* game_;
    KeeperTool* tool_;
    GoalBar* goal_;
    KeysBar* keys_;
    QDockWidget* dock_ = nullptr;
    QList<QPointer<QDockWidget>> hidden_; // Those that were in front are last.
    bool wasOn_ = false;
};

PlayMode::PlayMode(MainWindow& window)
    : QObject(&window), window_(window), map_(window.map()), game_(new KeeperGame(map_)),
      tool_(new KeeperTool(*game_, map_)), goal_(new GoalBar(*game_)), keys_(new KeysBar(*game_, *tool_))
{
    new FarmOverlay(*game_, map_);
    announceMilestones(*game_, map_);
    auto* column = static_cast<QBoxLayout*>(window.centralWidget()->layout());
    column->insertWidget(0, goal_);
    column->addWidget(keys_);
    goal_->hide();
    keys_->hide();
    auto* panel = new FarmPanel(*game_);
    dock_ = window.addDock("farm", MainWindow::tr("Farm"), panel, Qt::RightDockWidgetArea, false);
    // Farm > Enter is the way in. Among the editing tools, it would seem to be one of them.
    window.addTool(tool_, "keeperTool", icon("keeper"), MainWindow::tr("&Keeper"), {}, {})->setVisible(false);

    connect(&map_, &MapView::toolChanged, this, &PlayMode::followTool);
    connect(&window.document(), &Document::opened, this, &PlayMode::followRun);
    connect(&window.document(), &Document::halted, this, [this](const QString& reason) {
        if (isOn())
            game_->say(reason, KeeperGame::Tone::Alarm);
    });
    // The docks that it hid must not be remembered as hidden.
    connect(&window, &MainWindow::closing, this, &PlayMode::restorePanels);
    connect(tool_, &KeeperTool::inspected, this, [this] { window_.showDock("inspector"); });
    connect(new WinCard(*game_, map_), &WinCard::nextChosen, &window, &MainWindow::open);
    connect(game_, &KeeperGame::ordersWanted, panel, [this, panel](int rule) {
        window_.showDock("farm");
        panel->showOrders(rule);
        map_.setFocus();
    });
    connect(game_, &KeeperGame::fieldChanged, this, [this] {
        if (!game_->field().empty())
            window_.showDock("farm");
    });
    connect(game_, &KeeperGame::said, this, [this] { window_.hideNotice(); });
    // By then the window has laid out its docks.
    QMetaObject::invokeMethod(this, &PlayMode::followRun, Qt::QueuedConnection);
}

/// Only in Play mode, for the whole application.
bool PlayMode::eventFilter(QObject* watched, QEvent* event)
{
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
    if (isOn())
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
    if (isGame(*document.frame())) {
        map_.setTool(tool_);
        map_.setFocus();
    } else if (isOn()) {
        leave();
    }
    showPanel();
}

/// A game without orders has no use for it.
void PlayMode::showPanel()
{
    const FarmPlan* plan = farmPlanOf(*window_.document().design());
    if (plan && (!plan->orders.empty() || !plan->milestones.empty() || !isOn())) {
        window_.showDock("farm");
    } else if (!dock_->isHidden()) {
        dock_->hide();
        if (!isOn())
            window_.showDock("inspector");
    }
}

void PlayMode::followTool()
{
    if (std::exchange(wasOn_, isOn()) == isOn())
        return;
    if (isOn())
        hideDesignersPanels();
    game_->setActive(isOn());
    goal_->setVisible(isOn());
    keys_->setVisible(isOn());
    if (isOn()) {
        qApp->installEventFilter(this);
    } else {
        qApp->removeEventFilter(this);
        restorePanels();
        showPanel();
    }
    map_.setFocus();
}

/// They make way for the level. View > Panels brings any of them back.
void PlayMode::hideDesignersPanels()
{
    for (QDockWidget* dock : window_.docks())
        if (dock != dock_ && !dock->isHidden() && !dock->isFloating())
            hidden_.insert(dock->visibleRegion().isEmpty() ? 0 : hidden_.size(), dock);
    for (const QPointer<QDockWidget>& dock : hidden_)
        dock->hide();
    window_.toolBar().hide();
}

void PlayMode::restorePanels()
{
    window_.toolBar().show();
    for (const QPointer<QDockWidget>& dock : std::exchange(hidden_, {}))
        if (dock)
            window_.showDock(dock->objectName());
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
