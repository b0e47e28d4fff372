// Opening and saving: examples, scenarios and snapshots, recent files, drops, and the window's title.
#include "app/window/features.h"
#include "app/window/files/saver.h"
#include "widgets/document/job.h"
#include "widgets/farm/keeper_game.h"
#include "widgets/map/map_view.h"
#include "widgets/panels/file_dialogs.h"
#include "widgets/panels/gallery.h"
#include "widgets/panels/icons.h"
#include "widgets/panels/plain_text.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace warren {
namespace {

constexpr int kRecentFiles = 10;

void showOpened(MainWindow& window, OpenedDocument opened)
{
    const QString path = QString::fromStdString(opened.files.path());
    window.document().open(std::move(opened));
    if (!path.isEmpty()) {
        emit window.fileUsed(path);
    } else if (!isGame(*window.document().frame())) {
        window.map().startAutoCamera();
        window.document().setPlaying(true);
    }
}

/// It is read first, so that a bad file leaves the open document alone and asks nothing.
void openSource(MainWindow& window, const QString& source)
{
    window.newJob(MainWindow::tr("Opening"))
        .start(
            [source, options = window.document().historyOptions()](JobLink&) {
                return std::make_shared<OpenedDocument>(openDocument(source.toStdString(), options));
            },
            [&window, source](const std::shared_ptr<OpenedDocument>& opened) {
                window.saver().whenSafeToDiscard([&window, source, opened] {
                    // The save that was just offered may have been to this very file.
                    if (!opened->files.changes(*opened->history.simulation().design()).empty())
                        return openSource(window, source);
                    showOpened(window, std::move(*opened));
                });
            });
}

void saveMoment(MainWindow& window)
{
    if (window.saver().applyTyping())
        chooseFileToSave(&window, MainWindow::tr("Save This Moment Only"), window.exportName(),
                         {MainWindow::tr("Snapshot (*.warren)")},
                         [&window](const QString& path) { window.saver().saveMoment(path.toStdString()); });
}

void chooseAndOpen(MainWindow& window)
{
    FileType all{MainWindow::tr("All that Warren opens")};
    QStringList filters;
    for (const FileType& type : window.fileTypes()) {
        if (!type.description.isEmpty()) {
            all.extensions << type.extensions;
            filters << type.filter();
        }
    }
    all.extensions.removeDuplicates();
    filters.removeDuplicates();
    chooseFileToOpen(&window, MainWindow::tr("Open"), QStringList(all.filter()) << filters,
                     [&window](const QString& path) { window.open(path); });
}

void addExamples(MainWindow& window)
{
    const auto gallery = madeOnce([&window] {
        auto* made = new Gallery(&window);
        QObject::connect(made, &Gallery::chosen, &window, &MainWindow::open);
        return made;
    });
    QAction* examples = window.addCommand(Menu::FileOpen, "examples", MainWindow::tr("E&xamples…"),
                                          MainWindow::tr("Choose one of the shipped scenarios."),
                                          Qt::CTRL | Qt::SHIFT | Qt::Key_O, [gallery] { gallery()->open(); });
    examples->setIcon(icon("examples"));
    examples->setIconText(MainWindow::tr("Examples"));
    window.runBar().addAction(examples);
    static_cast<QToolButton*>(window.runBar().widgetForAction(examples))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    window.runBar().addSeparator();
}

void addRecentFiles(MainWindow& window)
{
    const auto recent = [] { return QSettings().value("files/recent").toStringList(); };
    const auto remember = [recent](const QString& path) {
        QStringList paths = QStringList(QFileInfo(path).absoluteFilePath()) << recent();
        paths.removeDuplicates();
        QSettings().setValue("files/recent", paths.mid(0, kRecentFiles));
    };
    QObject::connect(&window, &MainWindow::fileUsed, &window, remember);
    if (const std::string& path = window.document().files().path(); !path.empty())
        remember(QString::fromStdString(path));

    auto* menu = new QMenu(MainWindow::tr("Open &Recent"), &window);
    menu->setObjectName("recent");
    window.addToMenu(Menu::FileOpen, menu->menuAction());
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&window, menu, recent] {
        menu->clear();
        for (const QString& path : recent())
            menu->addAction(plainEntry(path), &window, [&window, path] { window.open(path); });
        if (menu->isEmpty())
            menu->addAction(MainWindow::tr("No files yet"))->setEnabled(false);
    });
}

class DropTarget : public QObject {
public:
    explicit DropTarget(MainWindow& window) : QObject(&window), window_(window)
    {
        window.setAcceptDrops(true);
        window.installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        const QList<QUrl> urls = drop->mimeData()->urls();
        if (urls.size() != 1 || !urls.front().isLocalFile())
            return false;
        drop->setDropAction(Qt::CopyAction); // A move would have the file deleted.
        drop->accept();
        if (event->type() == QEvent::Drop)
            window_.open(urls.front().toLocalFile());
        return true;
    }

private:
    MainWindow& window_;
};

QList<QAction*> addUndo(MainWindow& window)
{
    QUndoStack& stack = window.document().undoStack();
    QAction* undo = stack.createUndoAction(&window);
    QAction* redo = stack.createRedoAction(&window);
    QObject::connect(undo, &QAction::triggered, &window, &MainWindow::hideNotice);
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    window.addToMenu(Menu::EditUndo, undo);
    window.addToMenu(Menu::EditUndo, redo);
    return {undo, redo};
}

void keepTitle(MainWindow& window)
{
    const auto retitle = [&window] {
        window.setWindowTitle(window.document().title().replace("[*]", "[*][*]") + "[*] — Warren");
        window.setWindowModified(window.document().isModified());
    };
    QObject::connect(&window.document(), &Document::fileChanged, &window, retitle);
    QObject::connect(&window.document(), &Document::designChanged, &window, retitle);
    retitle();
}

} // namespace

QList<QAction*> addFileCommands(MainWindow& window)
{
    const auto open = [&window](const QString& source) { openSource(window, source); };
    window.addFileType({MainWindow::tr("Snapshot of the whole run"), {"warren"}, open});
    window.addFileType({MainWindow::tr("Scenario"), {"yaml", "yml"}, open});
    window.addFileType({{}, {QString()}, open}); // A shipped scenario's name.

    window.addCommand(Menu::FileOpen, "open", MainWindow::tr("&Open…"),
                      MainWindow::tr("Open a snapshot, a scenario or a level."), QKeySequence::Open,
                      [&window] { chooseAndOpen(window); });
    addRecentFiles(window);
    addExamples(window);
    window
        .addCommand(Menu::FileSave, "save", MainWindow::tr("&Save"),
                    MainWindow::tr("Save to the file that is open, or to a new one."), QKeySequence::Save,
                    [&window] { window.saver().save(); })
        ->setShortcutContext(Qt::ApplicationShortcut); // Also from the sprite editor.
    window.addCommand(Menu::FileSave, "saveAs", MainWindow::tr("Save &As…"),
                      MainWindow::tr("Save to another file."), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                      [&window] { window.saver().saveAs(); });
    window.addCommand(Menu::FileSave, "saveMoment", MainWindow::tr("Save This &Moment Only…"),
                      MainWindow::tr("Save a small snapshot of this tick, without its past or its branches."),
                      {}, [&window] { saveMoment(window); });
    window.addCommand(Menu::FileQuit, "quit", MainWindow::tr("&Quit"), MainWindow::tr("Close Warren."),
                      Qt::CTRL | Qt::Key_Q, [&window] { window.close(); });
    keepTitle(window);
    new DropTarget(window);
    return addUndo(window);
}

} // namespace warren
