#include "core/files/level_files.h"

#include "core/analysis/level_analysis.h"
#include "core/files/disk.h"
#include "core/files/level_json.h"
#include "core/files/level_moving_ai.h"
#include "core/files/level_text.h"
#include "core/files/level_tiled_export.h"
#include "core/files/level_tiled_walls.h"
#include "core/files/tileset_file.h"

#include <QDir>
#include <QFileInfo>

namespace warren {
namespace {

/// Returns a warning if the user's own tileset was there, and has been kept.
std::optional<std::string> saveTiled(const std::string& path, const LevelExport& level,
                                     TilesetPainter paintTileset)
{
    const QFileInfo file(QString::fromStdString(path));
    const QString image = file.completeBaseName() + ".tileset.png";
    NewFile map(path);
    map.write(extensionOf(path) == "tmx" ? tmxOf(level, image.toStdString())
                                         : tmjOf(level, image.toStdString()));
    const bool written = saveTileset(file.dir().filePath(image).toStdString(), paintTileset(level.design));
    map.commit();
    if (written)
        return std::nullopt;
    return image.toStdString() + " has been edited, so it is kept; delete it to get Warren's own tiles";
}

} // namespace

bool isLevelPath(const std::string& path)
{
    return std::ranges::count(kLevelFormats, extensionOf(path), &LevelFormat::extension) > 0;
}

std::string readLevelFile(const std::string& path)
{
    constexpr std::int64_t kMaxTextBytes = 40 << 20;
    constexpr std::int64_t kMaxMapBytes = 128 << 20;
    const std::string extension = extensionOf(path);
    const bool layered = extension == "tmx" || extension == "tmj" || extension == "json";
    return readFile(path, layered ? kMaxMapBytes : kMaxTextBytes);
}

Level openLevel(const std::string& path, std::string_view walls)
{
    return parseLevel(readLevelFile(path), path, walls);
}

Level parseLevel(std::string_view bytes, const std::string& path, std::string_view walls)
{
    if (bytes.empty())
        throw InputError({path}, "the file is empty");
    const std::string extension = extensionOf(path);
    if (extension == "json")
        if (std::optional<Level> level = parseLevelJson(bytes, path))
            return std::move(*level);
    if (extension == "tmx" || extension == "tmj" || extension == "json") {
        const TiledMap map = parseTiledMap(bytes, path);
        return walls.empty() ? levelOf(map) : levelOf(map, parseWalls(walls, map));
    }
    return extension == "map" ? parseMovingAi(bytes, path) : parseLevelText(bytes, path);
}

std::vector<std::string> saveLevel(const std::string& path, const World& world, const Design& design,
                                   TilesetPainter paintTileset)
{
    if (!isLevelPath(path))
        throw InputError({path}, "a level is saved as .tmx, .tmj, .json, .txt or .map");
    const std::string extension = extensionOf(path);
    const Level& terrain = world.terrain;
    if (extension == "txt" || extension == "map") {
        saveFile(path, extension == "txt" ? levelText(terrain) : movingAiText(terrain));
        return {};
    }
    const LevelExport level{world, design, floorPlanOf(terrain),
                            routeOf(terrain, regionsOf(terrain), design.scenario.markers)};
    std::vector<std::string> warnings = level.route.warnings;
    if (extension == "json")
        saveFile(path, levelJson(level));
    else if (const std::optional<std::string> warning = saveTiled(path, level, paintTileset))
        warnings.push_back(*warning);
    return warnings;
}

} // namespace warren
