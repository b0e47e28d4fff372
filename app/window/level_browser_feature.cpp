// The seed browser and the list of picked levels, side by side in a window of their own.
#include "app/window/features.h"
#include "app/window/files/saver.h"
#include "widgets/levels/picked_levels.h"
#include "widgets/levels/seed_browser.h"
#include "widgets/panels/file_dialogs.h"

#include <QDialog>
#include <QDir>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QSplitter>
#include <QStandardPaths>

namespace warren {
namespace {

constexpr const char* kListSetting = "levels/list";
constexpr const char* kListFilter = "Lists of levels (*.levels)";

QString usualListPath()
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    folder.mkpath(".");
    const QString last = QSettings().value(kListSetting).toString();
    return QFileInfo::exists(last) ? last : folder.filePath("picked.levels");
}

void openListed(MainWindow& window, const ListedLevel& level, const QString& path,
                const std::function<void()>& then)
{
    window.newJob("Opening " + QString::fromStdString(level.name))
        .start(
            [level, path, options = window.document().historyOptions()](JobLink&) {
                return std::make_shared<History>(historyOf(level, path.toStdString(), options));
            },
            [&window, then](const std::shared_ptr<History>& history) {
                window.saver().whenSafeToDiscard([&window, history, then] {
                    window.document().open(std::move(*history));
                    then();
                });
            });
}

void chooseExportFolder(PickedLevels& list, const QString& extension)
{
    auto* dialog = new QFileDialog(&list, "Export Every Level To");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    QObject::connect(dialog, &QFileDialog::fileSelected, &list,
                     [&list, extension](const QString& folder) { list.exportAll(folder, extension); });
    dialog->open();
}

void addListCommands(PickedLevels& list)
{
    auto* formats = new QMenu(&list);
    for (const LevelFormat& format : kLevelFormats) {
        const QString extension = QLatin1String(format.extension);
        formats->addAction(QLatin1String(format.label) + " (." + extension + ")…",
                           [&list, extension] { chooseExportFolder(list, extension); });
    }
    QPushButton* exportAll = list.addButton("exportPicked", "E&xport all",
                                            "Save every level in a folder, each under its name", [] {});
    exportAll->setMenu(formats);
    QObject::connect(&list, &PickedLevels::changed, exportAll,
                     [&list, exportAll] { exportAll->setEnabled(!list.isEmpty()); });
    list.addButton("openList", "Open &list…", "Go on with another list", [&list] {
        chooseFileToOpen(&list, "Open a List of Levels", {kListFilter},
                         [&list](const QString& path) { list.openList(path); });
    });
    list.addButton("saveListAs", "Sa&ve list as…",
                   "Keep the list with your game, for 'warren levels' to export", [&list] {
                       chooseFileToSave(&list, "Save the List of Levels", "picked", {kListFilter},
                                        [&list](const QString& path) { list.saveListAs(path); });
                   });
}

std::pair<QDialog*, PickedLevels*> newLevelBrowser(MainWindow& window)
{
    auto* dialog = new QDialog(&window, Qt::Window);
    dialog->setObjectName("levelBrowser");
    dialog->setWindowTitle("Find Levels");
    auto* browser = new SeedBrowser(window.document());
    auto* list =
        new PickedLevels(window.document(), [&window]() -> Job& { return window.newJob("Picked levels"); });
    addListCommands(*list);
    auto* splitter = new QSplitter;
    splitter->addWidget(browser);
    splitter->addWidget(list);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(0, 1);
    auto* layout = new QHBoxLayout(dialog);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
    for (QPushButton* button : dialog->findChildren<QPushButton*>())
        button->setAutoDefault(false); // Or Enter in the conditions would dig every seed again.
    dialog->resize(1160, 600);

    // It would cover the level that it opens.
    const auto stepAside = [&window, dialog] {
        dialog->hide();
        window.showNotice("The other levels are still in Find Levels.", "Back to Them",
                          [dialog] { dialog->show(); });
    };
    QObject::connect(dialog, &QDialog::finished, browser, &SeedBrowser::stop);
    QObject::connect(&window, &MainWindow::closing, dialog, &QDialog::reject);
    QObject::connect(browser, &SeedBrowser::picked, list, &PickedLevels::pick);
    QObject::connect(browser, &SeedBrowser::openRequested, &window,
                     [&window, stepAside](const DesignPtr& design, Tick ticks) {
                         Document& document = window.document();
                         const QString label = "Open seed " + QString::number(design->scenario.seed);
                         // The levels may have been dug before an edit, or for another document.
                         Settings settings = document.design()->settings;
                         settings.seed = design->settings.seed;
                         if (design->sources == document.design()->sources && design->settings == settings)
                             document.restart(design, label);
                         else
                             document.borrow(History(design, document.historyOptions()), label);
                         document.step(ticks);
                         stepAside();
                     });
    QObject::connect(list, &PickedLevels::openRequested, &window,
                     [&window, list, stepAside](const ListedLevel& level) {
                         openListed(window, level, list->path(), stepAside);
                     });
    QObject::connect(list, &PickedLevels::changed, [list] {
        QSettings().setValue(kListSetting, QFileInfo(list->path()).absoluteFilePath());
    });
    list->openList(usualListPath());
    return {dialog, list};
}

} // namespace

void addLevelBrowser(MainWindow& window)
{
    const auto show = [made = madeOnce([&window] { return newLevelBrowser(window); })] {
        const auto [dialog, list] = made();
        dialog->show();
        dialog->raise();
        dialog->activateWindow();
        return list;
    };
    window.addCommand(Menu::Experiments, "findLevels", "Find &Levels…",
                      "Dig many seeds, filter their levels by conditions, and keep a list of the best.",
                      QKeySequence("Ctrl+F"), show);
    window.addCommand(Menu::Experiments, "pickLevel", "&Pick This Level",
                      "Add the level as it is now to the list of picked levels.", {},
                      [show] { show()->pickFromView(); });
    window.addFileType(
        {"Lists of levels", {"levels"}, [show](const QString& path) { show()->openList(path); }});
}

} // namespace warren
