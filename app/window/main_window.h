// The window: a document, its map, and places for features to put their menu entries, docks and tools.
#pragma once

#include "widgets/document/document.h"
#include "widgets/document/job.h"

#include <QKeySequence>
#include <QMainWindow>

#include <QAction>
#include <functional>
#include <map>
#include <vector>

class QActionGroup;
class QSplitter;

namespace warren {

class MapView;
class Notice;
class Saver;
class Tool;

/// A section of a menu, in the order in which they appear.
enum class Menu {
    FileNew,
    FileOpen,
    FileSave,
    FileImport,
    FileExport, // A submenu.
    FileQuit,
    EditUndo,
    EditSelection,
    EditClipboard,
    EditDesign,
    EditTools, // A submenu.
    LevelTerrain,
    LevelFurnish,
    LevelFloors,
    ViewCamera,
    ViewArt,
    ViewLook,
    ViewOverlays, // A submenu.
    ViewDocks,    // A submenu.
    RunPlay,
    RunRestart,
    RunBranches,
    RunOptions,
    Experiments,
    Farm,
    Help,
};

/// A kind of file that Open, or a drop on the window, can deal with.
struct FileType {
    QString description;
    QStringList extensions; // In lower case, without the dot.
    /// To replace the document, it goes through Saver::whenSafeToDiscard().
    std::function<void(const QString& path)> open;

    /// For a file dialog.
    QString filter() const;
};

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(OpenedDocument opened, HistoryOptions options = {});
    /// For a run that has no file.
    explicit MainWindow(History history, HistoryOptions options = {});
    ~MainWindow() override;

    Document& document() { return document_; }
    MapView& map() { return *map_; }
    /// Holds the map. Add a widget to show it alongside.
    QSplitter& stage() { return *stage_; }
    QToolBar& runBar() { return *runBar_; }
    QToolBar& toolBar() { return *toolBar_; }

    /// `name` is the object's name, by which tests find it. `tip` is a sentence.
    QAction* addCommand(Menu menu, const QString& name, const QString& text, const QString& tip,
                        const QKeySequence& shortcut, std::function<void()> run);
    /// A command with a tick. `apply` is called at once, and the choice is remembered between launches.
    QAction* addOption(Menu menu, const QString& name, const QString& text, const QString& tip,
                       bool byDefault, const std::function<void(bool)>& apply);
    /// For an action or a submenu's action that is already made. A menu with no entries is not shown.
    void addToMenu(Menu menu, QAction* action);

    /// Docks of one area are tabs. It gets an entry in the View menu, and remembers its place by `name`.
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                         bool shown = true);
    /// Shows a dock and brings its tab to the front.
    void showDock(const QString& name);
    /// Also gives it the keyboard, as a command that names the dock should.
    void enterDock(const QString& name);
    /// In the order in which they were added.
    QList<QDockWidget*> docks() const;

    /// Gives the tool a button and a menu entry, and owns it. Trigger the action to choose the tool.
    QAction* addTool(Tool* tool, const QString& name, const QIcon& icon, const QString& text,
                     const QString& tip, const QKeySequence& shortcut);

    void chooseLookTool() { look_->trigger(); }

    void addFileType(FileType type) { fileTypes_.push_back(std::move(type)); }
    const std::vector<FileType>& fileTypes() const { return fileTypes_; }
    /// Opens a file of any known type, or a shipped scenario by name.
    void open(const QString& source);
    Saver& saver() { return *saver_; }
    /// The document's name, without an extension.
    QString baseName() const;
    /// A name for a file of this moment, without an extension.
    QString exportName() const;

    /// A job for one piece of work. The status bar shows its progress with a button to cancel, a failure is
    /// shown as an error, and it deletes itself when it stops. Start it at once.
    Job& newJob(const QString& doing);
    /// Runs `take(History&)` on the worker, and `use(what was taken)` here.
    template <class Take, class Use>
    void takeFromRun(Take take, Use use)
    {
        ++waitingToWrite_;
        document_.ask(this, std::move(take), std::move(use), IfReplaced::Answer);
        document_.afterAnswers(this, [this] {
            --waitingToWrite_;
            closeIfWaiting();
        });
    }
    /// The same, with `write(what was taken, JobLink&)` as such a job, and then `done`.
    template <class Take, class Write>
    void writeInBackground(const QString& doing, Take take, Write write, const std::function<void()>& done)
    {
        takeFromRun(std::move(take), [this, doing, write = std::move(write), done]<class Taken>(Taken taken) {
            newJob(doing).start(
                [write, held = std::make_shared<Taken>(std::move(taken))](JobLink& link) {
                    write(std::move(*held), link);
                    return true;
                },
                [done](bool) { done(); });
        });
    }
    /// Whether any of those is running. The window waits for them before it closes.
    bool isBusy() const;
    /// These show plain text and do not wait: in the status bar, in a strip over the map, and in a dialog.
    void showStatus(const QString& text);
    void showNotice(const QString& text, const QString& button = {}, std::function<void()> pressed = {});
    void hideNotice();
    Notice& notice() { return *notice_; }
    void showError(const QString& text);
    /// In the strip, if there are any.
    void showWarnings(const Warnings& warnings);

    /// Puts the docks where they are on a first launch.
    void resetLayout();

signals:
    /// A file has been opened or saved.
    void fileUsed(const QString& path);
    /// The window is closing, and the user has saved or given up any changes.
    void closing();

protected:
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    struct Section {
        QMenu* menu = nullptr;
        QAction* end = nullptr; // The separator that follows it.
    };
    struct DockHome {
        QDockWidget* dock = nullptr;
        Qt::DockWidgetArea area = Qt::RightDockWidgetArea;
        bool shown = true;
    };

    void makeMenus();
    void closeIfWaiting();

    Document document_;
    MapView* map_;
    QSplitter* stage_;
    Notice* notice_;
    Saver* saver_;
    QToolBar* runBar_;
    QToolBar* toolBar_;
    QActionGroup* tools_;
    QAction* look_ = nullptr;
    std::map<Menu, Section> sections_;
    std::vector<DockHome> docks_;
    std::vector<FileType> fileTypes_;
    int waitingToWrite_ = 0;
    bool mayClose_ = false;
    bool closeWhenIdle_ = false;
};

/// Has the field that is being typed in hand in its text, as it would on losing the focus.
void takeTypedText();

} // namespace warren
