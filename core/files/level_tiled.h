// A Tiled map as far as Warren reads it: its tilesets and its layers of tiles.
#pragma once

#include "core/rules/input_error.h"
#include "core/world/grid.h"

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

/// A tile's number in the whole map: its tileset's first gid plus its id there. 0 is no tile.
using Gid = std::int32_t;
constexpr Gid kMaxGid = (1 << 20) - 1;

struct TiledTile {
    std::string meaning; // Its `warren` property.
    std::string image;   // In a tileset that has a file for each tile.
};

/// Paths are as the file gives them, from `folder`.
struct TiledTileset {
    Gid firstGid = 0;
    std::string source; // For an external one.
    std::string folder;
    bool missing = false; // Its file is not there, so its tiles have only numbers.
    std::string name;
    std::string image;
    std::string clearColour; // In hexadecimal, if the image has one that stands for transparency.
    Size tileSize;
    int margin = 0;
    int spacing = 0;
    std::map<int, TiledTile> tiles; // By id; only those that say something.
};

/// A whole layer, or a piece of one in an infinite map. It stays packed, so that limits are checked first.
struct TiledChunk {
    Rect area;
    std::string data;
    Place place;
};

struct TiledLayer {
    std::string name;
    bool visible = true;
    std::string encoding;
    std::string compression;
    std::vector<TiledChunk> chunks;
};

struct TiledMap {
    std::string path;
    Rect area;                          // The cells that become the level.
    std::vector<TiledTileset> tilesets; // By first gid.
    std::vector<TiledLayer> layers;     // From the bottom up, with groups flattened.
};

/// TMX if the path ends in .tmx, and otherwise JSON. Reads external tilesets from disk. Throws InputError.
TiledMap parseTiledMap(std::string_view bytes, const std::string& path);

/// Without flip flags. Throws InputError.
Grid<Gid> tilesOf(const TiledMap& map, const TiledLayer& layer);

/// For a gid that tilesOf gave, other than 0.
const TiledTileset& tilesetOf(const TiledMap& map, Gid gid);

/// A file that a tileset names. Empty unless it is an ordinary file: a pipe or a device could block for ever.
std::string fileIn(const std::string& folder, const std::string& name);

} // namespace warren
