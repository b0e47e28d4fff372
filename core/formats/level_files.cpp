#include "core/formats/level_files.h"

#include "core/analysis/level_analysis.h"
#include "core/formats/level_json.h"
#include "core/formats/level_moving_ai.h"
#include "core/formats/level_text.h"
#include "core/formats/tiled/saving.h"
#include "core/formats/tiled/walls.h"
#include "core/io/disk.h"
#include "core/io/text.h"

#include <fmt/format.h>

#include <cmath>

namespace warren {
namespace {

/// Nothing for a Tiled map, which may also end in .json.
std::optional<LevelFile> levelOfCells(std::string_view json, const std::string& path)
{
    const Element root = parseJson(json, path, [](const Element& parent, const Element& element) {
        const bool isUnread = !parent.name.empty() && element.name != "cells" && element.name != "markers";
        return isUnread ? ElementUse::Drop : ElementUse::Keep;
    });
    if (!root.child("layers").name.empty())
        return std::nullopt;
    return LevelFile{.level = levelOfJson(root, path), .markers = markersOfJson(root, path)};
}

/// Each is in the cell that holds its centre.
std::vector<Marker> markersOf(const TiledMap& map)
{
    const auto cellAt = [](double pixel, int side, int origin) {
        return static_cast<int>(
            std::clamp(std::floor(pixel / std::max(side, 1)) - origin, -1.0, 1.0 * kMaxSide));
    };
    std::vector<Marker> markers;
    auto marker = map.markers.begin();
    for (const TiledLayer& layer : map.layers) {
        for (; marker != map.markers.end() && marker->shape < layer.endShape; ++marker) {
            const TiledShape& shape = map.shapes[marker->shape];
            markers.push_back(
                {marker->name,
                 {cellAt(layer.offset.x + shape.x + shape.width / 2, map.tileSize.width, map.area.x),
                  cellAt(layer.offset.y + shape.y + shape.height / 2, map.tileSize.height, map.area.y)}});
        }
    }
    return markers;
}

LevelFile levelOfTiledMap(std::string_view text, const std::string& path, std::string_view walls)
{
    const TiledMap map = parseTiledMap(text, path);
    LevelFile file{.markers = markersOf(map)};
    file.level =
        levelOf(map, walls.empty() ? std::nullopt : std::optional(parseWalls(walls, map)), file.warnings);
    for (const TiledTileset& tileset : map.tilesets) {
        if (!tileset.path.empty())
            file.tilesets.push_back(tileset.path);
        if (!tileset.image.empty())
            file.tilesets.push_back(pathIn(tileset.folder, tileset.image));
        for (const auto& [id, tile] : tileset.tiles)
            if (!tile.image.empty())
                file.tilesets.push_back(pathIn(tileset.folder, tile.image));
    }
    return file;
}

} // namespace

bool isLevelPath(const std::string& path)
{
    return std::ranges::count(kLevelFormats, extensionOf(path), &LevelFormat::extension) > 0;
}

std::string readLevelFile(const std::string& path)
{
    constexpr std::int64_t kMaxTextBytes = 40 << 20;
    const std::string extension = extensionOf(path);
    const bool layered =
        extension == "tmx" || extension == "tmj" || extension == "json" || extension == kXmlExtension;
    return readFile(path, layered && isFile(path) ? kMaxMapBytes : kMaxTextBytes);
}

LevelFile openLevel(const std::string& path, std::string_view walls)
{
    return parseLevel(readLevelFile(path), path, walls);
}

LevelFile parseLevel(std::string_view bytes, const std::string& path, std::string_view walls)
{
    if (bytes.empty())
        throw InputError({path}, "the file is empty");
    std::string converted;
    const std::string_view text = utf8Of(bytes, converted);
    const std::string extension = extensionOf(path);
    std::optional<LevelFile> file;
    if (extension == "json")
        file = levelOfCells(text, path);
    else if (!isTiledPath(path) && !trimmed(text).starts_with('<'))
        file = LevelFile{extension == "map" ? parseMovingAi(text, path) : parseLevelText(text, path)};
    if (!file)
        return levelOfTiledMap(text, path, walls);
    if (extension != "json" && extension != "map" && losesSpaces(text, file->level.size()))
        file->warnings.push_back(
            {{path},
             fmt::format("spaces at the ends of rows and rows of spaces alone are passed over, which leaves "
                         "{}x{} cells; write # for the rock at its edges",
                         file->level.width(), file->level.height())});
    if (!walls.empty())
        file->warnings.push_back({{path}, "--walls is passed over, since this is not a Tiled map"});
    return std::move(*file);
}

void checkLevelPath(const std::string& path)
{
    if (!isLevelPath(path))
        throw InputError({path}, "a level is saved as .tmx, .tmj, .json, .txt or .map");
    checkNoMapIsLost(path);
}

Warnings saveLevel(const std::string& path, const World& world, const Design& design,
                   TilesetPainter paintTileset)
{
    const std::string extension = extensionOf(path);
    const bool isTiled = isTiledPath(path);
    if (!isTiled)
        checkLevelPath(path);
    const Level& terrain = world.terrain;
    const bool isPlain = extension == "txt" || extension == "map";
    const std::vector<Marker>& markers = design.scenario.markers;
    const LevelExport level{world, design, isPlain ? FloorPlan() : floorPlanOf(terrain),
                            isPlain && markers.empty() ? Route()
                                                       : routeOf(terrain, regionsOf(terrain), markers)};
    Warnings warnings;
    for (const std::string& warning : level.route.warnings)
        warnings.push_back({{path}, warning});
    if (isTiled)
        saveTiledMap(path, level, paintTileset, warnings);
    else
        saveFile(path, extension == "txt"   ? levelText(terrain)
                       : extension == "map" ? movingAiText(terrain)
                                            : levelJson(level));
    return warnings;
}

} // namespace warren
