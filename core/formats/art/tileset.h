// The user's Tiled tileset, as its file gives it. Its pictures are checked but not decoded.
#pragma once

#include "core/io/input_error.h"
#include "core/world/geometry.h"

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace warren {

struct Element;

constexpr int kMaxTileSide = 512;
constexpr int kMaxTilesInSet = 1 << 16;
constexpr int kMaxPictureSide = 16384;
constexpr std::int64_t kMaxTilesetPixels = 32 << 20; // Of all its pictures together.

struct TilePicture {
    std::string path;
    Size size;
    std::optional<std::uint32_t> clearColour; // 0xRRGGBB, which stands for transparency.
};

/// Where a tile's pixels are.
struct TilePlace {
    int picture = 0; // An index into the tileset's.
    Rect area;
};

/// The colours around a tile, clockwise from its top side, so that the odd ones are corners. 0 is none, and 1
/// is its set's first.
using TileColours = std::array<std::uint8_t, 8>;

/// Where a tile's corners are among its colours, row by row.
constexpr std::array<int, 4> kCornerPlaces{7, 1, 5, 3};

/// Tiled's files call it a Wang set.
struct TerrainSet {
    enum class Type : std::uint8_t { Mixed, Edge, Corner };

    std::string name;
    Type type = Type::Mixed;
    std::vector<std::string> colours; // One without a name of its own is named after the set.
    std::map<int, TileColours> tiles; // By id.
};

struct Tileset {
    struct Tile {
        std::string meaning; // Its property `warren`: a terrain, a species or a type of object.
        double probability = 1;
        bool collides = false;
        std::optional<TilePlace> place; // In a collection of pictures.
    };

    std::string path;
    std::string name;
    Size tileSize; // That of a cell. A tile of another size stands on its cell's bottom left corner.
    Point offset;  // In pixels, by which every tile is moved.
    int margin = 0;
    int spacing = 0;
    bool isCollection = false;
    bool flipsAcross = false; // What may be done to the tiles of its terrain sets.
    bool flipsDown = false;
    bool rotates = false;
    bool prefersUnturned = false;
    std::vector<TilePicture> pictures;
    std::map<int, Tile> tiles; // By id; only those that say something.
    std::vector<TerrainSet> sets;

    /// One more than the highest id.
    int idCount() const;
    /// Nothing if there is no such tile.
    std::optional<TilePlace> placeOf(int id) const;
    /// Its own, and those of its pictures.
    std::vector<std::string> files() const;
};

/// A .tsx or a .tsj. Throws InputError, also if a picture is missing, damaged or too large.
Tileset openTileset(const std::string& path);

/// Only the terrain sets and the tiles' properties, for reading a map. Null if they are damaged.
std::shared_ptr<const Tileset> tileMeaningsIn(const Element& tileset);

} // namespace warren
