#include "core/saving/opening.h"
#include "core/design/design_files.h"
#include "core/design/tileset_edit.h"
#include "core/formats/art/autotiler.h"
#include "core/formats/level_files.h"
#include "core/io/paths.h"

#include <fmt/format.h>

namespace warren {

bool isSnapshotPath(const std::string& source)
{
    return extensionOf(source) == "warren";
}

DesignPtr withArtOf(const ImportedFloors& file, const DesignPtr& design, Warnings& warnings)
try {
    if (!file.art || tilesetChoiceOf(*design))
        return design;
    DesignPtr drawn = withTileset(*design, *file.art);
    autotilerFor(*drawn);
    return drawn;
} catch (const InputError& error) {
    warnings.push_back(
        {{file.art.value_or(TilesetChoice{}).path}, "the map's tileset is not used, since " + error.cause()});
    return design;
}

DesignPtr designWith(const Opening& opening, const DesignReader& read, Warnings& warnings)
{
    Settings settings = opening.settings;
    if (opening.level.empty() && !opening.walls.empty())
        throw InputError("--walls needs --level");
    if (opening.level.empty())
        return read(settings);
    if (settings.size)
        throw InputError("--size cannot be used with --level, because a level has its own size");
    const DesignPtr plain = read(settings);
    ImportedFloors file =
        parseImport(readLevelFile(opening.level), opening.level, opening.walls, signsOf(*plain));
    warnings = file.warnings;
    *opening.levelParts = std::move(file.parts);
    startFrom(settings, std::move(file.floors), plain->scenario, opening.level);
    return withArtOf(file, read(settings), warnings);
}

void continueWith(History& history, const Opening& opening)
{
    const Settings& more = opening.settings;
    if (more.size || !opening.level.empty() || !opening.walls.empty())
        throw InputError(
            "--size, --level and --walls cannot be used with a snapshot, which has its own level");
    if (!more.traits.empty() || !more.without.empty()) {
        const DesignPtr design = history.simulation().design();
        Settings settings = design->settings;
        settings.traits.insert(settings.traits.end(), more.traits.begin(), more.traits.end());
        settings.without.insert(settings.without.end(), more.without.begin(), more.without.end());
        history.apply(restoreDesign(design->sources, settings, design->roster), "Command-line settings");
    }
    if (more.seed && *more.seed != history.simulation().world().seed)
        history.apply(Reseed{*more.seed}, fmt::format("Seed {}", *more.seed));
}

} // namespace warren
