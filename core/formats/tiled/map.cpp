#include "core/formats/tiled/map.h"
#include "core/formats/art/painting.h"

#include "core/formats/tiled/own_layers.h"
#include "core/formats/tiled/reading.h"
#include "core/io/disk.h"
#include "core/language/level_size.h"

#include <cmath>
#include <filesystem>
#include <fmt/format.h>
#include <numbers>

namespace warren {
namespace {

constexpr std::int64_t kMaxLayerCells = 8LL * kMaxSide * kMaxSide;

/// A layer's offset in whole cells. One on corners is half a tile off on purpose.
Point shiftOf(const TiledMap& map, const TiledLayer& layer)
{
    constexpr double kFarthest = 1 << 20;
    const double half = isCornerLayer(layer.mark) ? 0.5 : 0;
    const auto cells = [&](double pixels, int side) {
        return static_cast<int>(std::lround(std::clamp(pixels / side + half, -kFarthest, kFarthest)));
    };
    return {cells(layer.offset.x, map.tileSize.width), cells(layer.offset.y, map.tileSize.height)};
}

/// Grows an infinite map to hold its chunks, and refuses any that a finite one has no room for.
void fitChunks(TiledMap& map)
{
    constexpr int kFar = 1 << 24;
    const bool infinite = map.area.width == 0;
    Point low{kFar, kFar};
    Point high{-kFar, -kFar};
    for (TiledLayer& layer : map.layers) {
        const Point shift = layer.shift = shiftOf(map, layer);
        for (auto& [area, data, place] : layer.chunks) {
            if (std::min(area.x, area.y) < -kFar ||
                std::max({area.x, area.y, area.width, area.height}) > kFar ||
                std::min(area.width, area.height) < 1 ||
                (!infinite && area.within({map.area.width, map.area.height}) != area))
                throw InputError(place, fmt::format("the layer '{}' is {}x{} tiles at {},{}, which does not "
                                                    "fit the map",
                                                    layer.name, area.width, area.height, area.x, area.y));
            area = {area.x + shift.x, area.y + shift.y, area.width, area.height};
            low = {std::min(low.x, area.x), std::min(low.y, area.y)};
            high = {std::max(high.x, area.x + area.width), std::max(high.y, area.y + area.height)};
        }
    }
    if (low.x > high.x && (infinite || map.shapes.empty()))
        throw InputError({map.path}, "the map has no layer of tiles");
    if (infinite) {
        const Size size = checkedLevelSize(high.x - low.x, high.y - low.y, {map.path});
        map.area = {low.x, low.y, size.width, size.height};
    }
}

/// Tiled pads an infinite map's chunks to 16x16, and that padding is no part of the level. Nor is what the
/// user has drawn round Warren's terrain.
void cropToTiles(TiledMap& map)
{
    Point low{map.area.width, map.area.height};
    Point high{0, 0};
    const TiledLayer* terrain = cellsLayerOf(map);
    for (const TiledLayer& layer : map.layers) {
        if (layer.chunks.empty() || (terrain && layer.role != kTerrainLayer && !isArtLayer(layer.role)))
            continue;
        const Grid<Gid> tiles = tilesOf(map, layer);
        forEachCell(wholeOf(tiles.size()), [&](Point cell) {
            if (tiles[cell] == 0)
                return;
            low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
            high = {std::max(high.x, cell.x + 1), std::max(high.y, cell.y + 1)};
        });
    }
    if (high.x > 0)
        map.area = {map.area.x + low.x, map.area.y + low.y, std::max(high.x - low.x, kMinSide),
                    std::max(high.y - low.y, kMinSide)};
}

void checkLayerCells(const TiledMap& map)
{
    std::int64_t cells = 0;
    for (const TiledLayer& layer : map.layers) {
        std::int64_t inChunks = 0;
        for (const TiledChunk& chunk : layer.chunks)
            inChunks += std::min(std::int64_t{chunk.area.width} * chunk.area.height, 2 * kMaxLayerCells);
        cells += inChunks == 0 ? 0 : std::max<std::int64_t>(inChunks, map.area.width * map.area.height);
    }
    if (cells > kMaxLayerCells)
        throw InputError({map.path}, fmt::format("its layers have {} cells together, and the limit is {}",
                                                 cells, kMaxLayerCells));
}

void readExternalTilesets(TiledMap& map)
{
    std::int64_t bytesRead = 0;
    for (TiledTileset& tileset : map.tilesets) {
        if (tileset.firstGid < 1 || tileset.firstGid > kMaxGid)
            throw InputError({map.path},
                             fmt::format("a tileset's firstgid is {}, and it must be from 1 to {}",
                                         tileset.firstGid, kMaxGid));
        tileset.folder = folderOf(map.path);
        if (tileset.source.empty())
            continue;
        const std::string path = fileIn(tileset.folder, tileset.source);
        if (path.empty()) {
            tileset.missing = true;
            tileset.name = stemOf(tileset.source);
            continue;
        }
        const std::string bytes = readFile(path, kMaxTilesetBytes);
        bytesRead += std::ssize(bytes);
        if (bytesRead > kMaxTilesetBytes)
            throw InputError({map.path},
                             fmt::format("its tilesets are larger than the limit of {} MB together",
                                         kMaxTilesetBytes >> 20));
        TiledTileset external = readTiledTileset(bytes, path);
        external.path = path;
        external.firstGid = tileset.firstGid;
        external.folder = folderOf(path);
        tileset = std::move(external);
    }
    std::ranges::stable_sort(map.tilesets, {}, &TiledTileset::firstGid);
}

} // namespace

TiledMap parseTiledMap(std::string_view bytes, const std::string& path, Backups backups)
{
    TiledMap map = readTiledMap(bytes, path);
    for (TiledLayer& layer : map.layers) {
        if (backups == Backups::Empty && !layer.visible && !layer.mark.empty() && layer.role.empty()) {
            layer.chunks.clear();
            layer.endShape = layer.firstShape;
        }
    }
    const bool infinite = map.area.width == 0;
    fitChunks(map);
    checkLayerCells(map);
    readExternalTilesets(map);
    if (infinite)
        cropToTiles(map);
    return map;
}

const TiledTileset& tilesetOf(const TiledMap& map, Gid gid)
{
    return *std::prev(std::ranges::upper_bound(map.tilesets, gid, {}, &TiledTileset::firstGid));
}

const TiledTile* tileOf(const TiledMap& map, Gid gid)
{
    if (map.tilesets.empty() || gid < map.tilesets.front().firstGid)
        return nullptr;
    const TiledTileset& tileset = tilesetOf(map, gid);
    const auto tile = tileset.tiles.find(gid - tileset.firstGid);
    return tile == tileset.tiles.end() ? nullptr : &tile->second;
}

bool isInMissingTileset(const TiledMap& map, Gid gid)
{
    return !map.tilesets.empty() && gid >= map.tilesets.front().firstGid && tilesetOf(map, gid).missing;
}

Pixel rotated(Pixel offset, double degrees)
{
    const double sine = std::sin(degrees * std::numbers::pi / 180);
    const double cosine = std::cos(degrees * std::numbers::pi / 180);
    return {offset.x * cosine - offset.y * sine, offset.x * sine + offset.y * cosine};
}

std::string pathFrom(const std::string& folder, const std::string& path)
{
    return std::filesystem::path(absolutePath(path))
        .lexically_relative(folderOf(absolutePath(pathIn(folder, "map"))))
        .string();
}

std::string fileIn(const std::string& folder, const std::string& name)
{
    const std::string path = pathIn(folder, name);
    std::error_code unknown;
    return isFile(path) && std::filesystem::file_size(path, unknown) > 0 ? path : "";
}

} // namespace warren
