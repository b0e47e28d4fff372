// The layout of the tileset that goes with a Tiled map: the terrains in their order, then each species by id.
#pragma once

#include "core/rules/design.h"

#include <array>
#include <string_view>

namespace warren {

constexpr int kTileSide = 16; // Pixels.
constexpr int kTilesetColumns = 8;

/// A tile says what it is in this property: a terrain by name, or kLivingTile.
constexpr const char* kTileProperty = "warren";
constexpr std::array<std::string_view, 4> kTerrainTiles{"bedrock", "rock", "floor", "door"};
constexpr std::string_view kLivingTile = "species";

constexpr int tileOfSpecies(std::size_t species)
{
    return static_cast<int>(kTerrainTiles.size() + species);
}

/// In tiles.
inline Size tilesetSize(const Design& design)
{
    return {kTilesetColumns, (tileOfSpecies(design.species.size()) - 1) / kTilesetColumns + 1};
}

} // namespace warren
