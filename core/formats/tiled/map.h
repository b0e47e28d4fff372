// A Tiled map as far as Warren reads it: its tilesets, and its layers of tiles and of objects.
#pragma once

#include "core/formats/art/tileset.h"
#include "core/io/input_error.h"
#include "core/world/grid.h"
#include "core/world/object.h"

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

/// A tile's number in the whole map: its tileset's first gid plus its id there. 0 is no tile.
using Gid = std::int32_t;
constexpr Gid kMaxGid = (1 << 20) - 1;
constexpr std::int64_t kMaxTilesetBytes = 32 << 20;

struct TiledTile {
    std::string meaning; // Its `warren` property.
    std::string like;    // The class of the kind of terrain that that names.
    std::string type;
    std::string image;         // In a tileset that has a file for each tile.
    std::string objectType;    // Of an object that shows it and has none of its own.
    bool isUnderstood = false; // An export may have put it there, or an import reads all that it says.
};

/// Paths are as the file gives them, from `folder`.
struct TiledTileset {
    Gid firstGid = 0;
    std::string source;   // For an external one.
    std::string path;     // Where that was found.
    std::string original; // For a copy that Warren has made, the file that it is of.
    std::string folder;
    bool missing = false; // Its file is not there, so its tiles have only numbers.
    std::string name;
    std::string image;
    std::string clearColour; // In hexadecimal, if the image has one that stands for transparency.
    Size imageSize;
    Size tileSize;
    int margin = 0;
    int spacing = 0;
    int tileCount = 0;
    std::shared_ptr<const Tileset> art; // Null for Warren's own, and where its terrain sets cannot be read.
    std::map<int, TiledTile> tiles;     // By id; only those that say something.
};

/// A whole layer, or a piece of one in an infinite map. It stays packed, so that limits are checked first.
struct TiledChunk {
    Rect area;
    std::string data;
    Place place;
};

/// An object's outline, in pixels. A map may have millions, so it is small.
struct TiledShape {
    enum class Kind : std::uint8_t { Box, Ellipse, Polygon, Line, None };

    Kind kind = Kind::Box;
    bool standsOnOrigin = false; // An object that shows a tile is placed by its bottom left corner.
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;
    float rotation = 0;        // Degrees clockwise about x and y.
    std::uint32_t corners = 0; // Of a polygon or a line: an index into the map's.
    std::uint32_t type = 0;    // Likewise.
    std::int32_t id = 0;
    Gid gid = 0;
};

struct Pixel {
    double x = 0;
    double y = 0;
};

struct TiledLayer {
    std::string name;
    std::vector<std::string> groups; // That it lies in.
    bool visible = true;
    Pixel offset; // With its groups'. Its chunks have been moved by it.
    std::string encoding;
    std::string compression;
    std::vector<TiledChunk> chunks;
    std::size_t firstShape = 0; // Its objects, among the map's.
    std::size_t endShape = 0;
    Point shift; // The offset in whole cells.
    int id = 0;
    bool hasObjects = false;
    std::string mark; // These two are its properties kLayerProperty and kStampProperty, which a copy has too.
    std::string stamp;
    std::string role; // Its mark, if it is one of Warren's.
};

/// What else there is to an object that has a type.
struct TiledObject {
    std::string name;
    std::vector<Property> properties;
    std::size_t shape = 0;
};

struct TiledMap {
    std::string path;
    Rect area; // The cells that become the level.
    Size tileSize;
    std::vector<TiledTileset> tilesets; // By first gid.
    std::vector<TiledLayer> layers;     // From the bottom up, with groups flattened.
    std::deque<TiledShape> shapes;
    std::vector<std::vector<Pixel>> corners;
    std::deque<TiledObject> objects;
    std::vector<std::string> types{""};
    std::string scenario; // These two are its properties.
    int floor = 0;
    std::string colours;    // Its kColoursProperty.
    std::string markers;    // Its kMarkersProperty.
    bool isWarrens = false; // It was exported, whatever has been done to it since.
    bool asWarrenWroteIt = false;
    Warnings warnings;
};

/// Hidden copies of Warren's layers, which say nothing about the level.
enum class Backups { Empty, Keep };

/// TMX or JSON, by its first character. Reads external tilesets from disk. Throws InputError.
TiledMap parseTiledMap(std::string_view bytes, const std::string& path, Backups backups = Backups::Empty);

/// Without flip flags. Counts those that lie off the map in `outside`. Throws InputError.
Grid<Gid> tilesOf(const TiledMap& map, const TiledLayer& layer, std::int64_t* outside = nullptr);

/// For a gid that tilesOf gave, other than 0.
const TiledTileset& tilesetOf(const TiledMap& map, Gid gid);

/// Null unless its tileset says something about it.
const TiledTile* tileOf(const TiledMap& map, Gid gid);
bool isInMissingTileset(const TiledMap& map, Gid gid);

/// `offset` from an object's position, once it is turned by `degrees`.
Pixel rotated(Pixel offset, double degrees);

/// A path as a map or a world in this folder gives it.
std::string pathFrom(const std::string& folder, const std::string& path);

/// A file that a tileset names. Empty unless it is an ordinary file: a pipe or a device could block for ever.
std::string fileIn(const std::string& folder, const std::string& name);

} // namespace warren
