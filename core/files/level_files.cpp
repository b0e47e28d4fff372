#include "core/files/level_files.h"

#include "core/analysis/level_analysis.h"
#include "core/files/disk.h"
#include "core/files/level_json.h"
#include "core/files/level_moving_ai.h"
#include "core/files/level_text.h"
#include "core/files/level_tiled_export.h"
#include "core/files/level_tiled_walls.h"

#include <QDir>
#include <QFileInfo>

namespace warren {
namespace {

void saveTiled(const std::string& path, const LevelExport& level, TilesetPainter paintTileset)
{
    const QFileInfo file(QString::fromStdString(path));
    const QString image = file.completeBaseName() + ".tileset.png";
    NewFile map(path);
    map.write(extensionOf(path) == "tmx" ? tmxOf(level, image.toStdString())
                                         : tmjOf(level, image.toStdString()));
    saveFile(file.dir().filePath(image).toStdString(), paintTileset(level.design));
    map.commit();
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
    if (extension == "json")
        saveFile(path, levelJson(level));
    else
        saveTiled(path, level, paintTileset);
    return level.route.warnings;
}

} // namespace warren
