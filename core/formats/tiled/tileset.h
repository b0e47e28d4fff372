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

/// A tile says what it is in this property: a terrain by name, or kLivingTile.
constexpr const char* kTileProperty = "warren";
/// These are the first tiles.
constexpr std::array<std::string_view, 4> kTerrainTiles{"bedrock", "rock", "floor", "door"};
constexpr std::string_view kLivingTile = "species";

struct TilesetLayout {
    int side = kTileSide;
    int rows = 1;
    std::map<std::string, int> tileOfSpecies;
    int usersTiles = 0; // Those before this one are the user's art, and are left as they are.

    Size pixels() const { return {kTilesetColumns * side, rows * side}; }
};

/// Makes the PNG by drawing over `old`, which may be empty. Core cannot paint, so callers pass widgets/map's
/// tilesetPng.
using TilesetPainter = std::string (*)(const Design& design, const TilesetLayout& layout,
                                       std::string_view old);

} // namespace warren
