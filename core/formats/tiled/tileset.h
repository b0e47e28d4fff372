// The tileset that goes with an exported map, and the names of that map's parts.
#pragma once

#include "core/language/design.h"

#include <array>
#include <map>
#include <string_view>

namespace warren {

constexpr int kTileSide = 16; // Pixels, as Warren draws them.
constexpr int kTilesetColumns = 8;
constexpr std::string_view kTilesetName = "warren";
constexpr std::array<std::string_view, 6> kExportedLayers{"terrain", "plants",    "rooms",
                                                          "doors",   "creatures", "markers"};
/// A further layer, in a map that has objects or is a floor.
constexpr std::string_view kObjectLayer = "objects";
/// With the user's art: Warren's own tiles, hidden; what lies beneath the terrain; and each corner set's
/// tiles.
constexpr std::string_view kCellsLayer = "cells";
constexpr std::string_view kGroundLayer = "ground";
inline std::string cornerLayerName(int number)
{
    return number == 1 ? "corners" : "corners " + std::to_string(number);
}
/// A map keeps `tileset_colors` in this property, as JSON.
constexpr const char* kOriginalProperty = "warren:original"; // A copy of a tileset names its file in this.
constexpr const char* kColoursProperty = "warren:colors";
/// And the names of the scenario's markers in this, by which an import knows those that have been deleted.
constexpr const char* kMarkersProperty = "warren:markers";

struct AreaProperty {
    std::string_view name;
    std::string_view value;
};

/// Without these, YATI and SuperTiled2Unity make a solid body of a rectangle.
constexpr std::array<AreaProperty, 2> kAreaProperties{
    {{"godot_node_type", "area"}, {"unity:IsTrigger", "true"}}};

/// The type of a marker that is not the start or the exit.
constexpr std::string_view kMarkerType = "marker";
/// A start or an exit that is no marker of the scenario's has this flag.
constexpr const char* kComputedProperty = "computed";

/// A tile says what it is in this property: a terrain by name, or kLivingTile.
constexpr const char* kTileProperty = "warren";
/// A terrain that is not among the first tiles also has its class.
constexpr const char* kClassProperty = "like";
/// These are the first tiles.
constexpr std::array<std::string_view, 4> kTerrainTiles{"bedrock", "rock", "floor", "door"};
constexpr std::string_view kLivingTile = "species";

struct TerrainTile {
    int id = 0;
    Terrain like = Terrain::Floor;
};

struct TilesetLayout {
    Size tile{kTileSide, kTileSide};
    int rows = 1;
    std::map<std::string, int> tileOfSpecies;
    std::map<std::string, TerrainTile, std::less<>> tileOfTerrain; // The gap, stairs and kinds, by name.
    int firstJoint = 0; // Of rock's tiles for kPartJoints, if it has them.
    int usersTiles = 0; // Those before this one are the user's art, and are left as they are.

    Size pixels() const { return {kTilesetColumns * tile.width, rows * tile.height}; }
};

/// As paths from the map's folder.
struct TilesetFiles {
    std::string picture; // Warren's.
    std::string art;     // The user's tileset, if there is one.
};

/// Those that can have a tile after the first: the gap, a dungeon's stairs, and the kinds in play.
inline std::vector<Surface> furtherSurfacesOf(const Design& design)
{
    std::vector<Surface> surfaces = design.surfaces();
    std::erase_if(surfaces, [](Surface one) { return one.kind == kPlain && one.terrain != Terrain::Gap; });
    if (!design.scenario.floors.empty())
        surfaces.insert(surfaces.begin() + 1, {{Terrain::Floor, kStairsDown}, {Terrain::Floor, kStairsUp}});
    return surfaces;
}

/// Makes the PNG by drawing over `old`, which may be empty. Core cannot paint, so callers pass widgets/map's
/// tilesetPng.
using TilesetPainter = std::string (*)(const Design& design, const TilesetLayout& layout,
                                       std::string_view old);

} // namespace warren
