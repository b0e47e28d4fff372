#include "core/formats/tiled/level.h"

#include "core/formats/tiled/tileset.h"
#include "core/formats/tiled/walls.h"
#include "core/io/paths.h"

#include <algorithm>
#include <cmath>

namespace warren {
namespace {

/// The one that holds its centre, or a vault's top left corner.
Point cellOfObject(const TiledMap& map, const TiledLayer& layer, const TiledObject& object)
{
    const auto cellAt = [](double pixel, int side, int origin) {
        return static_cast<int>(
            std::clamp(std::floor(pixel / std::max(side, 1)) - origin, -1.0, 1.0 * kMaxSide));
    };
    const TiledShape& shape = map.shapes[object.shape];
    const Pixel inward = object.type == kVaultType
                             ? Pixel{map.tileSize.width / 2.0, map.tileSize.height / 2.0}
                             : Pixel{shape.width / 2, shape.height / 2};
    return {cellAt(layer.offset.x + shape.x + inward.x, map.tileSize.width, map.area.x),
            cellAt(layer.offset.y + shape.y + inward.y, map.tileSize.height, map.area.y)};
}

/// The user may have moved an end that Warren computed, so in an edited map it counts unless it only repeats
/// stairs or an object.
void addComputedEnds(LevelFile& file, const std::vector<Marker>& ends)
{
    for (const auto& [type, stairs] : {std::pair(kStartType, kStairsUp), {kExitType, kStairsDown}})
        if (std::ranges::count(file.objects, type, &Object::type) == 0 &&
            std::ranges::count(file.kinds.cells.cells(), stairs) == 0)
            for (const Marker& end : ends)
                if (end.name == type)
                    file.markers.push_back(end);
}

void addObjects(LevelFile& file, const TiledMap& map)
{
    std::vector<Marker> computed;
    auto written = map.objects.begin();
    for (const TiledLayer& layer : map.layers) {
        for (; written != map.objects.end() && written->shape < layer.endShape; ++written) {
            Object object{written->type, cellOfObject(map, layer, *written), written->properties};
            const bool isMarker =
                object.type == kMarkerType && !written->name.empty() && object["name"].empty();
            if (layer.name == kObjectLayer && !isMarker)
                file.objects.push_back(std::move(object));
            else if (object.type == kMarkerType)
                file.markers.push_back({written->name, object.cell});
            else if (object.type == kStartType || object.type == kExitType)
                (object[kComputedProperty] == "true" ? computed : file.markers)
                    .push_back({object.type, object.cell});
        }
    }
    if (!map.asWarrenWroteIt)
        addComputedEnds(file, computed);
}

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
    const TiledMap map = parseTiledMap(bytes, path);
    Warnings warnings;
    LevelFile file{
        levelOf(map, walls.empty() ? std::nullopt : std::optional(parseWalls(walls, map)), own, warnings)};
    file.warnings = std::move(warnings);
    file.tilesets = tilesetFilesOf(map);
    addObjects(file, map);
    return file;
}

} // namespace warren
