#include "app/window/main_window.h"

#include "app/window/features.h"
#include "app/window/files/saver.h"
#include "core/io/paths.h"
#include "widgets/document/job.h"
#include "widgets/map/look_tool.h"
#include "widgets/map/map_view.h"
#include "widgets/panels/icons.h"
#include "widgets/panels/notice.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QProgressBar>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace warren {
namespace {

constexpr int kStatusMilliseconds = 6000;
constexpr int kQuickJobMilliseconds = 200; // A job that is done sooner shows no progress.

} // namespace

MainWindow::MainWindow(OpenedDocument opened, HistoryOptions options)
    : document_(std::move(opened), options), map_(new MapView(document_)), stage_(new QSplitter),
      runBar_(addToolBar(tr("Run"))), toolBar_(addToolBar(tr("Tools"))), tools_(new QActionGroup(this))
{
    map_->setObjectName("map");
    stage_->addWidget(map_);
    stage_->setChildrenCollapsible(false);
    auto* centre = new QWidget;
    (new QHBoxLayout(centre))->addWidget(stage_);
    centre->layout()->setContentsMargins({});
    notice_ = new Notice(centre);
    // Features may put bars above and below, which a notice then does not cover.
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(centre, 1);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setTabPosition(Qt::BottomDockWidgetArea, QTabWidget::West); // The charts have tabs of their own on top.
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setContextMenuPolicy(Qt::NoContextMenu);
    for (const auto& [bar, name] : {std::pair(runBar_, "runBar"), std::pair(toolBar_, "toolBar")}) {
        bar->setObjectName(name);
        bar->setIconSize({18, 18});
        bar->setMovable(false);
    }
    makeMenus();

    look_ = addTool(new LookTool, "look", icon("look"), tr("&Look"),
                    tr("Click to inspect, drag to pan, and drag with Shift to select an area."), Qt::Key_V);
    chooseLookTool();
    connect(&document_, &Document::failed, this, &MainWindow::showError);
    connect(&document_, &Document::halted, this, [this](const QString& reason) { showNotice(reason); });
    connect(&document_, &Document::warned, this, &MainWindow::showWarnings);
    connect(&document_, &Document::runReplaced, notice_, &QWidget::hide);
    connect(&document_, &Document::playingChanged, notice_, [this](bool playing) {
        if (playing && !notice_->staysWhilePlaying())
            notice_->hide();
    });
    saver_ = new Saver(*this);
    addFeatures(*this);

    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(QSize(1600, 1000).boundedTo(screen()->availableSize()));
    resetLayout();
    restoreState(settings.value("window/docks").toByteArray());
    map_->setFocus();
}

MainWindow::MainWindow(History history, HistoryOptions options)
    : MainWindow(withoutFiles(std::move(history)), options)
{
}

MainWindow::~MainWindow()
{
    if (QWidget* focused = focusWidget())
        focused->clearFocus(); // A field hands in its text then, and needs its editor for that.
    // Features refer to the document, which would otherwise go before they do. The newest go first.
    document_.blockSignals(true);
    document_.undoStack().blockSignals(true);
    for (const QObject* child : findChildren<QObject*>())
        child->disconnect(this);
    while (!children().isEmpty() && children().back() != layout())
        delete children().back();
}

void MainWindow::makeMenus()
{
    const auto fill = [this](QMenu* menu, std::initializer_list<Menu> sections) {
        for (const Menu section : sections)
            sections_[section] = {menu, menu->addSeparator()};
        menu->menuAction()->setVisible(false);
        return menu;
    };
    const auto nest = [&](Menu place, Menu section, const QString& title) {
        const Section outer = sections_.at(place);
        outer.menu->insertMenu(outer.end, fill(new QMenu(title, outer.menu), {section}));
    };
    using enum Menu;
    fill(menuBar()->addMenu(tr("&File")), {FileNew, FileOpen, FileSave, FileImport, FileQuit});
    fill(menuBar()->addMenu(tr("&Edit")), {EditUndo, EditSelection, EditClipboard, EditDesign, EditTools});
    fill(menuBar()->addMenu(tr("&Level")), {LevelTerrain, LevelFurnish, LevelFloors});
    fill(menuBar()->addMenu(tr("&View")), {ViewCamera, ViewArt, ViewLook, ViewDocks});
    fill(menuBar()->addMenu(tr("&Run")), {RunPlay, RunRestart, RunBranches, RunOptions});
    fill(menuBar()->addMenu(tr("E&xperiments")), {Experiments});
    fill(menuBar()->addMenu(tr("F&arm")), {Farm});
    fill(menuBar()->addMenu(tr("&Help")), {Help});
    nest(FileImport, FileExport, tr("&Export"));
    nest(EditTools, EditTools, tr("&Tools"));
    nest(ViewLook, ViewOverlays, tr("&Overlay"));
    nest(ViewDocks, ViewDocks, tr("&Panels"));
}

void MainWindow::addToMenu(Menu menu, QAction* action)
{
    const Section& section = sections_.at(menu);
    section.menu->insertAction(section.end, action);
    section.menu->menuAction()->setVisible(true);
}

QAction* MainWindow::addCommand(Menu menu, const QString& name, const QString& text, const QString& tip,
                                const QKeySequence& shortcut, std::function<void()> run)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    action->setStatusTip(tip);
    const QString keys = shortcut.isEmpty() ? "" : " (" + shortcut.toString(QKeySequence::NativeText) + ")";
    action->setToolTip("<b>" + action->iconText().toHtmlEscaped() + "</b>" + keys.toHtmlEscaped() + "<br>" +
                       tip.toHtmlEscaped());
    if (run)
        connect(action, &QAction::triggered, this, std::move(run));
    addToMenu(menu, action);
    return action;
}

QAction* MainWindow::addOption(Menu menu, const QString& name, const QString& text, const QString& tip,
                               bool byDefault, const std::function<void(bool)>& apply)
{
    QAction* action = addCommand(menu, name, text, tip, {}, {});
    const QString key = "options/" + name;
    action->setCheckable(true);
    action->setChecked(QSettings().value(key, byDefault).toBool());
    apply(action->isChecked());
    connect(action, &QAction::toggled, this, [key, apply](bool on) {
        QSettings().setValue(key, on);
        apply(on);
    });
    return action;
}

QDockWidget* MainWindow::addDock(const QString& name, const QString& title, QWidget* panel,
                                 Qt::DockWidgetArea area, bool shown)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    docks_.push_back({dock, area, shown});
    addDockWidget(area, dock);
    addToMenu(Menu::ViewDocks, dock->toggleViewAction());
    return dock;
}

void MainWindow::showDock(const QString& name)
{
    for (const DockHome& home : docks_) {
        if (home.dock->objectName() == name) {
            home.dock->show();
            home.dock->raise();
        }
    }
}

QList<QDockWidget*> MainWindow::docks() const
{
    QList<QDockWidget*> docks;
    for (const DockHome& home : docks_)
        docks << home.dock;
    return docks;
}

void MainWindow::hideNotice()
{
    notice_->hide();
}

void MainWindow::resetLayout()
{
    std::map<Qt::DockWidgetArea, QDockWidget*> fronts;
    for (const DockHome& home : docks_) {
        home.dock->setFloating(false);
        addDockWidget(home.area, home.dock);
        if (const auto [front, isFirst] = fronts.emplace(home.area, home.dock); !isFirst)
            tabifyDockWidget(front->second, home.dock);
    }
    for (const DockHome& home : docks_)
        home.dock->setVisible(home.shown);
    for (const auto& [area, front] : fronts) {
        front->raise();
        const int em = fontMetrics().height();
        if (area == Qt::BottomDockWidgetArea)
            resizeDocks({front}, {std::max(height() / 6, 14 * em)}, Qt::Vertical);
        else
            resizeDocks({front}, {(area == Qt::LeftDockWidgetArea ? 15 : 26) * em}, Qt::Horizontal);
    }
}

QAction* MainWindow::addTool(Tool* tool, const QString& name, const QIcon& icon, const QString& text,
                             const QString& tip, const QKeySequence& shortcut)
{
    tool->setParent(this);
    QAction* action =
        addCommand(Menu::EditTools, name, text, tip, shortcut, [this, tool] { map_->setTool(tool); });
    action->setIcon(icon);
    action->setCheckable(true);
    // Tools stay together, ahead of the bar's other buttons.
    toolBar_->insertAction(toolBar_->actions().value(tools_->actions().size()), action);
    tools_->addAction(action);
    connect(map_, &MapView::toolChanged, action,
            [this, action, tool] { action->setChecked(map_->tool() == tool); });
    return action;
}

Job& MainWindow::newJob(const QString& doing)
{
    auto* strip = new QWidget(statusBar());
    auto* label = new QLabel(doing);
    auto* bar = new QProgressBar;
    auto* cancel = new QToolButton;
    label->setTextFormat(Qt::PlainText);
    bar->setRange(0, 0);
    bar->setFixedSize(120, fontMetrics().height());
    bar->setTextVisible(false);
    cancel->setText(tr("Cancel"));
    cancel->setFixedHeight(fontMetrics().height() + 2);
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{label, bar, cancel})
        row->addWidget(part);
    strip->hide();
    statusBar()->addPermanentWidget(strip);
    QTimer::singleShot(kQuickJobMilliseconds, strip, &QWidget::show);

    auto* job = new Job(strip);
    connect(cancel, &QToolButton::clicked, job, &Job::cancel);
    connect(job, &Job::failed, this, &MainWindow::showError);
    connect(job, &Job::progressed, bar, [bar](double fraction) {
        bar->setRange(0, 1000);
        bar->setValue(static_cast<int>(fraction * 1000));
    });
    connect(job, &Job::runningChanged, this, [this, strip](bool running) {
        if (running)
            return;
        strip->deleteLater();
        closeIfWaiting();
    });
    return *job;
}

void MainWindow::closeIfWaiting()
{
    if (!isBusy() && std::exchange(closeWhenIdle_, false)) {
        notice_->hide();
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    }
}

bool MainWindow::isBusy() const
{
    return waitingToWrite_ > 0 || std::ranges::any_of(statusBar()->findChildren<Job*>(), &Job::isRunning);
}

void MainWindow::showStatus(const QString& text)
{
    statusBar()->showMessage(text, kStatusMilliseconds);
}

void MainWindow::showNotice(const QString& text, const QString& button, std::function<void()> pressed)
{
    notice_->tell(text, button, std::move(pressed));
}

void MainWindow::showWarnings(const Warnings& warnings)
{
    constexpr std::size_t kMostShown = 4;
    QStringList lines;
    for (Warning warning : std::span(warnings).first(std::min(warnings.size(), kMostShown))) {
        warning.place.file = fileNameOf(warning.place.file);
        QString line = QString::fromStdString(warning.text());
        if (warning.place.file.empty())
            line[0] = line[0].toUpper();
        lines << line + '.';
    }
    if (warnings.size() > kMostShown)
        lines << tr("And %1 more.").arg(warnings.size() - kMostShown);
    if (!lines.empty())
        notice_->warn(lines.join('\n'));
}

void MainWindow::showError(const QString& text)
{
    // A window that was waiting to close would take the error with it.
    if (std::exchange(closeWhenIdle_, false))
        notice_->hide();
    // An error that repeats, as during a drag, is shown once.
    for (const QMessageBox* shown : findChildren<QMessageBox*>("error"))
        if (shown->isVisible() && shown->text() == text)
            return;
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Warren"), {}, QMessageBox::Ok, this);
    box->setObjectName("error");
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    takeTypedText();
    const bool answered = std::exchange(mayClose_, false);
    if (isBusy()) {
        // Closing now would drop a file that is being written.
        closeWhenIdle_ = true;
        showNotice(tr("The window will close when its work is done or cancelled."), tr("Stay Open"),
                   [this] { closeWhenIdle_ = false; });
        event->ignore();
        return;
    }
    if (document_.hasUnsavedWork() && !answered) {
        event->ignore();
        saver_->whenSafeToDiscard([this] {
            mayClose_ = true;
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
        return;
    }
    document_.setPlaying(false);
    emit closing();
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/docks", saveState());
}

} // namespace warren
