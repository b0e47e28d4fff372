// Importing and exporting levels, from the File menu and by dropping a file on the window.
#include "app/window/features.h"
#include "app/window/files/file_dialogs.h"
#include "core/formats/level_files.h"
#include "widgets/document/job.h"
#include "widgets/levels/walls_dialog.h"
#include "widgets/map/tileset.h"

#include <QFileInfo>
#include <fmt/format.h>

namespace warren {
namespace {

using LevelPtr = std::shared_ptr<const Level>;
using LevelOrQuestion = std::variant<LevelFile, TiledPreview>;

LevelOrQuestion readForImport(const std::string& path)
{
    const std::string bytes = readLevelFile(path);
    try {
        return parseLevel(bytes, path);
    } catch (const WallsUnknown&) {
        return previewOf(parseTiledMap(bytes, path));
    }
}

void restartOn(MainWindow& window, LevelPtr level, const QString& name, const Warnings& warnings)
{
    Settings settings = window.document().design()->settings;
    settings.level = std::move(level);
    settings.size.reset();
    if (window.document().restart(settings, "Import " + name))
        window.showStatus("Imported " + name + ". Undo brings the last run back.");
    window.showWarnings(warnings);
}

void importLevel(MainWindow& window, const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    window.newJob("Reading " + name)
        .start([path](JobLink&) { return readForImport(path.toStdString()); },
               [&window, name](LevelOrQuestion read) {
                   if (auto* file = std::get_if<LevelFile>(&read)) {
                       restartOn(window, std::make_shared<const Level>(std::move(file->level)), name,
                                 file->warnings);
                       return;
                   }
                   auto* dialog = new WallsDialog(std::get<TiledPreview>(std::move(read)), &window);
                   dialog->setAttribute(Qt::WA_DeleteOnClose);
                   QObject::connect(dialog, &QDialog::accepted, &window, [&window, dialog, name] {
                       restartOn(window, dialog->level(), name, dialog->warnings());
                   });
                   dialog->open();
               });
}

void exportLevel(MainWindow& window, const QString& path)
{
    using Subject = std::pair<World, DesignPtr>;
    const auto warnings = std::make_shared<Warnings>();
    window.writeInBackground(
        "Exporting the level",
        [](History& history) { return Subject(history.simulation().world(), history.simulation().design()); },
        [path, warnings](const Subject& subject, JobLink&) {
            *warnings = saveLevel(path.toStdString(), subject.first, *subject.second, tilesetPng);
        },
        [&window, path, warnings] {
            window.showStatus("Exported " + path);
            window.showWarnings(*warnings);
        });
}

} // namespace

void addLevelFiles(MainWindow& window)
{
    QStringList extensions;
    QStringList filters;
    for (const LevelFormat& format : kLevelFormats) {
        extensions.push_back(QLatin1String(format.extension));
        filters.push_back(QLatin1String(format.label) + " (*." + extensions.back() + ')');
    }
    extensions.push_back(QLatin1String(kXmlExtension));
    const auto import = [&window](const QString& path) { importLevel(window, path); };
    window.addFileType({"Levels", extensions, import});
    window.addCommand(Menu::FileImport, "importLevel", "&Import Level…",
                      "Start this scenario again on a level from a text, Moving AI or Tiled file.",
                      QKeySequence("Ctrl+I"), [&window, import, extensions] {
                          chooseFileToOpen(&window, "Import a Level",
                                           {"Levels (*." + extensions.join(" *.") + ')'}, import);
                      });
    window.addCommand(Menu::FileExport, "exportLevel", "&Level…",
                      "Save the level for Tiled or a game, with its rooms, doors, start and exit.",
                      QKeySequence("Ctrl+E"), [&window, filters] {
                          chooseFileToSave(&window, "Export the Level", window.exportName(), filters,
                                           [&window](const QString& path) { exportLevel(window, path); });
                      });
}

} // namespace warren
