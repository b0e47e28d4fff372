// Importing and exporting levels, from the File menu and by dropping a file on the window.
#include "app/window/features.h"
#include "core/design/design_files.h"
#include "core/formats/level_export.h"
#include "core/formats/level_files.h"
#include "core/formats/tiled/walls.h"
#include "core/io/paths.h"
#include "core/saving/opening.h"
#include "widgets/document/job.h"
#include "widgets/levels/walls_dialog.h"
#include "widgets/map/tileset.h"
#include "widgets/panels/file_dialogs.h"

#include <QAction>
#include <QFileInfo>
#include <fmt/format.h>

namespace warren {
namespace {

using LevelOrQuestion = std::variant<ImportedFloors, WallsQuestion>;

LevelOrQuestion readForImport(const std::string& path, const TerrainSigns& signs)
{
    std::string bytes = readLevelFile(path);
    try {
        return parseImport(bytes, path, {}, signs);
    } catch (const WallsUnknown& refusal) {
        if (extensionOf(path) == "world")
            throw;
        return wallsQuestionOf(std::move(bytes), path, signs, refusal);
    }
}

void restartOn(MainWindow& window, ImportedFloors file, const QString& name)
{
    const DesignPtr old = window.document().design();
    try {
        Settings settings = old->settings;
        startFrom(settings, std::move(file.floors), old->scenario, name.toStdString());
        window.document().restart(withArtOf(file, restoreDesign(old->sources, settings), file.warnings),
                                  "Import " + name);
    } catch (const InputError& error) {
        return window.showError(error.what());
    }
    window.showStatus("Imported " + name + ". Undo brings the last run back.");
    window.showWarnings(file.warnings);
}

void importLevel(MainWindow& window, const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    window.newJob("Reading " + name)
        .start([path, signs = signsOf(*window.document().design())](
                   JobLink&) { return readForImport(path.toStdString(), signs); },
               [&window, name](LevelOrQuestion read) {
                   if (auto* file = std::get_if<ImportedFloors>(&read)) {
                       restartOn(window, std::move(*file), name);
                       return;
                   }
                   auto* dialog = new WallsDialog(std::get<WallsQuestion>(std::move(read)), &window);
                   dialog->setAttribute(Qt::WA_DeleteOnClose);
                   QObject::connect(dialog, &QDialog::accepted, &window, [&window, dialog, name] {
                       restartOn(window, {{*dialog->level()}, dialog->level()->warnings}, name);
                   });
                   dialog->open();
               });
}

enum class ExportScope { Whole, FloorInView };

struct LevelSubject {
    Dungeon floors;
    DesignPtr design;
    std::optional<int> floor;
};

void exportLevel(MainWindow& window, const QString& name, ExportScope scope)
{
    const std::string path = name.toStdString();
    const bool isWhole = extensionOf(path) == "world" || (scope == ExportScope::Whole && holdsFloors(path));
    const auto warnings = std::make_shared<Warnings>();
    const auto others = std::make_shared<std::vector<std::string>>();
    window.writeInBackground(
        "Exporting the level",
        [isWhole](History& history) {
            Simulation& now = history.simulation();
            return isWhole ? LevelSubject{now.floors().copy(), now.design()}
                           : LevelSubject{{now.world()}, now.design(), 0};
        },
        [path, warnings, others](const LevelSubject& subject, JobLink&) {
            *warnings = saveLevel(path, subject.floors, *subject.design, tilesetPng, subject.floor);
            *others = filesBeside(path, *subject.design, subject.floor);
        },
        [&window, name, warnings, others] {
            QStringList names{name};
            for (const std::string& other : *others)
                names.push_back(QString::fromStdString(fileNameOf(other)));
            window.showStatus("Exported " + names.join(", "));
            window.showWarnings(*warnings);
        });
}

/// A dungeon is offered the formats that hold it, and a floor all but the world.
void chooseExport(MainWindow& window, ExportScope scope)
{
    const bool isFloor = scope == ExportScope::FloorInView;
    const bool hasFloors = !isFloor && isDungeon(*window.document().design());
    QStringList filters;
    for (const auto& [extension, label] : kLevelFormats)
        if (hasFloors ? holdsFloors(fmt::format("a.{}", extension)) : !isFloor || extension != "world")
            filters.push_back(QString::fromStdString(fmt::format("{} (*.{})", label, extension)));
    const auto& contents = window.document().design()->scenario.floor(0).contents;
    const std::string imported = !contents || isFloor ? "" : hasFloors ? contents->world : contents->map;
    chooseFileToSave(&window,
                     isFloor     ? "Export the Floor in View"
                     : hasFloors ? "Export the Dungeon"
                                 : "Export the Level",
                     imported.empty() ? window.exportName() : QString::fromStdString(stemOf(imported)),
                     filters, [&window, scope](const QString& path) { exportLevel(window, path, scope); });
}

void addExportCommands(MainWindow& window)
{
    QAction* whole =
        window.addCommand(Menu::FileExport, "exportLevel", "&Level…",
                          "Save the level for Tiled or a game, with its rooms, doors, start and exit.",
                          QKeySequence("Ctrl+E"), [&window] { chooseExport(window, ExportScope::Whole); });
    QAction* floor = window.addCommand(Menu::FileExport, "exportFloor", "&Floor in View…",
                                       "Save this floor alone, for Tiled or a game, or as text.", {},
                                       [&window] { chooseExport(window, ExportScope::FloorInView); });
    const auto follow = [&window, whole, floor] {
        const DesignPtr& design = window.document().design();
        floor->setVisible(design && isDungeon(*design));
        whole->setText(floor->isVisible() ? "Who&le Dungeon…" : "&Level…");
    };
    QObject::connect(&window.document(), &Document::designChanged, &window, follow);
    follow();
}

} // namespace

void addLevelFiles(MainWindow& window)
{
    QStringList extensions;
    for (const LevelFormat& format : kLevelFormats)
        extensions.push_back(QLatin1String(format.extension));
    for (const std::string_view extension : kImportedExtensions)
        extensions.push_back(QLatin1String(extension));
    const auto import = [&window](const QString& path) { importLevel(window, path); };
    window.addFileType({"Levels", extensions, import});
    window.addCommand(
        Menu::FileImport, "importLevel", "&Import Level…",
        "Start this scenario again on a level from a text, a Tiled map, a CSV grid or a PNG mask.",
        QKeySequence("Ctrl+I"), [&window, import, extensions] {
            chooseFileToOpen(&window, "Import a Level",
                             {"Levels (*." + extensions.join(" *.") + ')', "All files (*)"}, import);
        });
    addExportCommands(window);
}

} // namespace warren
