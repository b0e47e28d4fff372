// The species editor, File > New, and sharing species with others.
#include "app/window/features.h"
#include "app/window/files/saver.h"
#include "core/design/design_files.h"
#include "core/design/templates.h"
#include "core/io/disk.h"
#include "core/language/reading/cast.h"
#include "core/saving/other_scenarios.h"
#include "core/saving/scenario_text.h"
#include "core/yaml/reading.h"
#include "widgets/editors/species/clash_dialog.h"
#include "widgets/editors/species/species_editor.h"
#include "widgets/panels/file_dialogs.h"
#include "widgets/panels/species_list.h"

#include <QMenu>

namespace warren {
namespace {

QString speciesFilter()
{
    return MainWindow::tr("Species and scenarios (*.yaml *.yml)");
}

void importSpeciesFile(MainWindow& window, SpeciesEditor& editor, const QString& path)
{
    try {
        const DesignPtr theirs = openAnyFile(path.toStdString());
        if (theirs->listed.empty() ||
            kindOf(parseYaml(readYamlFile(path.toStdString()), {})) == Source::Kind::Group)
            return window.showError(MainWindow::tr("%1 has no species in it.").arg(path));
        const auto take = [&window, &editor, theirs](const std::map<Clash, Resolution>& resolutions) {
            editor.addSpecies(MainWindow::tr("Import species"), [&](Draft& draft) {
                std::vector<std::string> added = importSpecies(draft, *theirs, resolutions);
                window.showStatus(MainWindow::tr("Species added: %1").arg(added.size()));
                return added;
            });
        };
        const std::vector<Clash> clashes = clashesBetween(*window.document().design(), *theirs);
        if (clashes.empty())
            return take({});
        auto* dialog = new ClashDialog(clashes, &window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QDialog::accepted, &editor, [=] { take(dialog->resolutions()); });
        dialog->open();
    } catch (const InputError& error) {
        window.showError(QString::fromUtf8(error.what()));
    }
}

void exportSpeciesSet(MainWindow& window)
{
    if (!window.saver().applyTyping())
        return;
    chooseFileToSave(&window, MainWindow::tr("Export the Set as One File"), window.baseName() + "-set",
                     {speciesFilter()}, [&window](const QString& path) {
                         const auto hasHandwork = std::make_shared<bool>();
                         window.writeInBackground(
                             MainWindow::tr("Exporting"),
                             [design = window.document().design()](History& history) {
                                 return std::pair(design, !history.handMadeChanges().empty());
                             },
                             [path, hasHandwork](const std::pair<DesignPtr, bool>& set, JobLink&) {
                                 OtherScenarios(path.toStdString()).checkReplaceable();
                                 saveFile(path.toStdString(), bundledDesign(*set.first));
                                 *hasHandwork = set.second;
                             },
                             [&window, path, hasHandwork] {
                                 window.showStatus(MainWindow::tr("Exported %1").arg(path));
                                 if (*hasHandwork)
                                     window.showNotice(
                                         MainWindow::tr("The set leaves out what you painted, placed and "
                                                        "removed by hand. File > Save As can keep it."));
                             });
                     });
}

bool isSpeciesFile(const QString& path)
{
    try {
        return kindOf(parseYaml(readYamlFile(path.toStdString()), {})) == Source::Kind::Species;
    } catch (const InputError&) {
        return false; // Opening it as a scenario will say what is wrong.
    }
}

/// A species file that is opened or dropped joins the design.
void openSpeciesFiles(MainWindow& window, SpeciesEditor& editor)
{
    const auto opensScenarios = [](const FileType& type) { return type.extensions.contains("yaml"); };
    FileType type = *std::ranges::find_if(window.fileTypes(), opensScenarios);
    type.open = [&window, &editor, openScenario = type.open](const QString& path) {
        if (isSpeciesFile(path))
            importSpeciesFile(window, editor, path);
        else
            openScenario(path);
    };
    window.addFileType(type);
}

void addNewMenu(MainWindow& window, SpeciesEditor& editor)
{
    auto* menu = new QMenu(MainWindow::tr("&New"), &window);
    menu->setObjectName("new");
    window.addToMenu(Menu::FileNew, menu->menuAction());
    const auto addBlank = [&](const QString& name, const QString& text, const std::string& level) {
        QAction* action = menu->addAction(text, &window, [&window, level] {
            window.saver().whenSafeToDiscard([&window, level] {
                window.document().open(History(blankDesign(level), window.document().historyOptions()));
                window.showDock("editor");
            });
        });
        action->setObjectName(name);
        return action;
    };
    addBlank("newRock", MainWindow::tr("Scenario in &Solid Rock"), "rock")->setShortcut(QKeySequence::New);
    addBlank("newOpen", MainWindow::tr("Scenario on &Open Ground"), "open");
    menu->addSection(MainWindow::tr("Species in this scenario"));
    editor.offerNewSpecies(*menu);
}

} // namespace

void addSpeciesEditor(MainWindow& window, SpeciesList& list)
{
    auto* editor = new SpeciesEditor(window.document());
    window.addDock("editor", MainWindow::tr("Editor"), editor, Qt::RightDockWidgetArea);
    addNewMenu(window, *editor);
    openSpeciesFiles(window, *editor);

    QAction* edit =
        window.addCommand(Menu::EditDesign, "editSpecies", MainWindow::tr("Edit &Species"),
                          MainWindow::tr("Edit the rules, traits and look of the selected species."),
                          Qt::Key_F3, [&window] { window.enterDock("editor"); });
    QAction* take = window.addCommand(
        Menu::FileImport, "importSpecies", MainWindow::tr("Import S&pecies…"),
        MainWindow::tr("Add the species of another file to this design."), {}, [&window, editor] {
            chooseFileToOpen(
                &window, MainWindow::tr("Import Species"), {speciesFilter()},
                [&window, editor](const QString& path) { importSpeciesFile(window, *editor, path); });
        });
    QAction* give =
        window.addCommand(Menu::FileExport, "exportSet", MainWindow::tr("Species Set as One &File…"),
                          MainWindow::tr("Write the scenario and all its species as one file to share."), {},
                          [&window] { exportSpeciesSet(window); });
    QObject::connect(editor, &SpeciesEditor::wantsShowing, &window, [&window] { window.showDock("editor"); });
    QObject::connect(editor, &SpeciesEditor::noticeGiven, &window,
                     [&window](const QString& text) { window.showNotice(text); });
    QObject::connect(editor, &SpeciesEditor::importRequested, take, &QAction::trigger);
    QObject::connect(editor, &SpeciesEditor::exportRequested, give, &QAction::trigger);
    list.addAction(edit);
    QObject::connect(&list, &SpeciesList::activated, edit, &QAction::trigger);
}

} // namespace warren
