#include "core/formats/tiled/level.h"

#include "core/formats/art/painting.h"
#include "core/formats/tiled/contents.h"
#include "core/formats/tiled/walls.h"
#include "core/io/paths.h"

namespace warren {
namespace {

std::vector<std::string> tilesetFilesOf(const TiledMap& map)
{
    std::vector<std::string> files;
    for (const TiledTileset& tileset : map.tilesets) {
        if (!tileset.path.empty())
            files.push_back(tileset.path);
        if (!tileset.image.empty())
            files.push_back(pathIn(tileset.folder, tileset.image));
        for (const auto& [id, tile] : tileset.tiles)
            if (!tile.image.empty())
                files.push_back(pathIn(tileset.folder, tile.image));
    }
    return files;
}

} // namespace

LevelFile levelOfTiledMap(std::string_view bytes, const std::string& path, std::string_view walls,
                          const TerrainSigns& own)
{
    TiledMap map = parseTiledMap(bytes, path);
    if (walls.empty() || map.isWarrens)
        nameArtTiles(map, own);
    std::optional<std::vector<TiledLayer>> others = layersWithoutArt(map);
    if (others)
        map.layers.swap(*others);
    Warnings warnings;
    LevelFile file{
        levelOf(map, walls.empty() ? std::nullopt : std::optional(parseWalls(walls, map)), own, warnings)};
    if (others)
        map.layers.swap(*others);
    file.warnings = std::move(warnings);
    file.tilesets = tilesetFilesOf(map);
    file.art = tilesetChoiceOf(map);
    addContents(file, map);
    return file;
}

} // namespace warren
