// `warren check`: validates files without running them.
#include "app/commands/commands.h"
#include "app/commands/common/terminal.h"
#include "core/design/design_files.h"
#include "core/farm/play/moves.h"
#include "core/formats/art/autotiler.h"
#include "core/formats/level_files.h"
#include "core/io/disk.h"
#include "core/saving/level_list.h"
#include "core/saving/snapshot.h"

#include <QJsonArray>
#include <QJsonObject>
#include <fmt/format.h>

namespace warren {
namespace {

struct CheckRequest {
    std::vector<std::string> files;
    bool json = false;
};

void readFloors(const std::string& path)
{
    Warnings warnings;
    openSite(path, {}, warnings);
    warn(warnings);
}

void readDesignFile(const std::string& path)
{
    const DesignPtr design = openAnyFile(path);
    warn(design->warnings);
    if (const std::optional<Autotiler> tiler = autotilerFor(*design))
        warn(colourWarningsOf(*tiler));
}

void readWhole(const std::string& path)
{
    if (extensionOf(path) == "warren")
        openSnapshot(path);
    else if (extensionOf(path) == "moves")
        readMoves(path);
    else if (isImportPath(path))
        readFloors(path);
    else if (isLevelListPath(path))
        std::ranges::for_each(openLevelList(path), [&](const ListedLevel& level) { historyOf(level, path); });
    else if (extensionOf(path) == "tsx" || extensionOf(path) == "tsj")
        openTileset(path);
    else
        readDesignFile(path);
}

void checkAll(const CheckRequest& request)
{
    QJsonArray errors;
    for (const std::string& path : request.files) {
        try {
            readWhole(path);
            if (!request.json)
                print(path + ": ok\n");
        } catch (const InputError& error) {
            report(error);
            errors.append(QJsonObject{{"file", QString::fromStdString(error.place().file)},
                                      {"line", error.place().line},
                                      {"column", error.place().column},
                                      {"cause", QString::fromStdString(error.cause())}});
        }
    }
    if (request.json)
        printJson({{"files", static_cast<qint64>(request.files.size())}, {"errors", errors}});
    if (!errors.isEmpty())
        throw InputError(fmt::format("{} of {} did not pass", errors.size(), request.files.size()));
}

} // namespace

Command checkCommand()
{
    const auto request = std::make_shared<CheckRequest>();
    return {
        "check",
        "Validate species, terrains, vaults, scenarios, levels, tilesets, moves and snapshots",
        {required(listOption("FILE", "", "The files to check", request->files)), jsonOption(request->json)},
        [request] { checkAll(*request); }};
}

} // namespace warren
