// Going back: the buttons for undo, restarting with edited rules, and the branches that edits start.
#include "app/window/features.h"
#include "widgets/charts/chart_tabs.h"
#include "widgets/editors/restart.h"
#include "widgets/farm/keeper_tool.h"
#include "widgets/map/map_view.h"
#include "widgets/panels/icons.h"
#include "widgets/timeline/branches.h"
#include "widgets/timeline/branches_comparison.h"

#include <QSplitter>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace warren {
namespace {

void addUndoButtons(MainWindow& window, const QList<QAction*>& actions)
{
    window.toolBar().addSeparator();
    for (QAction* action : actions) {
        action->setIcon(icon(action->objectName()));
        window.toolBar().addAction(action);
    }
}

void addRestartWithRules(MainWindow& window)
{
    Document& document = window.document();
    QAction* restart = window.addCommand(
        Menu::RunRestart, "restartWithRules", MainWindow::tr("&Restart with These Rules"),
        MainWindow::tr("Run the same seed again from tick 0, with the design as it is now."),
        Qt::CTRL | Qt::Key_R, [&window] {
            window.map().setFocus(); // A field hands in its text, and Space then plays.
            restartRevised(window.document(), &window, MainWindow::tr("Restart with these rules"));
        });
    restart->setIcon(icon("restart"));

    auto* button = new QToolButton;
    button->setObjectName("differsFromFreshRun");
    button->setText(MainWindow::tr("Edited since it started: restart with these rules"));
    button->setToolTip(
        MainWindow::tr("Edits apply from the tick at which you make them, so a fresh run of this "
                       "design may give another world. Click to run it from tick 0 (Ctrl+R)."));
    button->setIcon(restart->icon());
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFixedHeight(button->fontMetrics().height() + 2);
    window.statusBar()->addPermanentWidget(button);
    // A keeper's moves are edits too, and a restart would throw the game away.
    const auto show = [&window, &document, button] {
        button->setVisible(document.frame()->differsFromFreshRun && !hasKeeper(*document.frame()) &&
                           !isInPlayMode(window.map()));
    };
    show();
    QObject::connect(&document, &Document::frameChanged, button, show);
    QObject::connect(&window.map(), &MapView::toolChanged, button, show);
    QObject::connect(button, &QToolButton::clicked, restart, &QAction::trigger);
}

/// Keeps at most one comparison on the stage and on the chart.
class Comparing : public QObject {
public:
    Comparing(MainWindow& window, ChartTabs& charts) : QObject(&window), window_(window), charts_(charts)
    {
        stop_ =
            window.addCommand(Menu::RunBranches, "stopComparing", MainWindow::tr("Stop &Comparing"),
                              MainWindow::tr("Close the map of the other branch."), {}, [this] { stop(); });
        stop_->setEnabled(false);
        connect(&window.document(), &Document::frameChanged, this, &Comparing::noticeNewBranch);
        connect(&window.document(), &Document::runReplaced, this, [this] { newest_.reset(); });
    }

    void start(BranchId branch)
    {
        window_.document().ask(
            this,
            [branch](History& history) {
                const std::vector<BranchInfo> branches = history.branches();
                return findBranch(branches, branch) ? std::optional(history.follow(branch)) : std::nullopt;
            },
            [this, branch](std::optional<History> followed) {
                if (followed)
                    show(new BranchComparison(window_.map(), branch, std::move(*followed)));
            });
    }

private:
    void show(BranchComparison* comparison)
    {
        stop();
        shown_ = comparison;
        QSplitter& stage = window_.stage();
        stage.addWidget(comparison);
        stage.setSizes(QList<int>(stage.count(), stage.width()));
        comparison->map().setCamera(window_.map().camera());
        stop_->setEnabled(true);
        const auto chartAlike = [this, comparison] { comparison->setChartedFloor(charts_.floorWanted()); };
        chartAlike();
        connect(&charts_, &ChartTabs::floorWantedChanged, comparison, chartAlike);
        connect(comparison, &BranchComparison::finished, this, &Comparing::stop);
        connect(comparison, &BranchComparison::swapped, this, &Comparing::start);
        connect(comparison, &BranchComparison::charted, this,
                [this](const Chart& chart, const QString& title) { charts_.setComparison(chart, title); });
    }

    void stop()
    {
        if (!shown_)
            return;
        shown_->disconnect(this);
        shown_->hide();
        std::exchange(shown_, nullptr)->deleteLater();
        charts_.setComparison(std::nullopt);
        stop_->setEnabled(false);
    }

    /// Branches are numbered as they start.
    void noticeNewBranch()
    {
        const BranchId branch = window_.document().frame()->branch;
        const BranchId left = std::exchange(present_, branch);
        const bool isNew = newest_ && branch > *newest_ && left != branch;
        newest_ = std::max(branch, newest_.value_or(branch));
        if (isNew && !shown_ && !isInPlayMode(window_.map()) && !std::exchange(told_, true))
            window_.showNotice(MainWindow::tr("That edit started a new branch. The old future is kept."),
                               MainWindow::tr("Compare"), [this, left] {
                                   window_.showDock("branches");
                                   start(left);
                               });
    }

    MainWindow& window_;
    ChartTabs& charts_;
    QAction* stop_;
    QPointer<BranchComparison> shown_;
    BranchId present_ = 0;
    std::optional<BranchId> newest_;
    bool told_ = false;
};

} // namespace

void addBranches(MainWindow& window, ChartTabs& charts, const QList<QAction*>& undoActions)
{
    addUndoButtons(window, undoActions);
    addRestartWithRules(window);

    auto* list = new BranchList(window.document());
    window.addDock("branches", MainWindow::tr("Branches"), list, Qt::LeftDockWidgetArea);
    window.addCommand(Menu::RunBranches, "showBranches", MainWindow::tr("Br&anches…"),
                      MainWindow::tr("Switch between the futures that edits have made, or compare them."), {},
                      [&window] { window.enterDock("branches"); });
    auto* comparing = new Comparing(window, charts);
    QObject::connect(list, &BranchList::comparisonRequested, comparing, &Comparing::start);
}

} // namespace warren
