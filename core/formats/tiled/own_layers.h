// Which layers of a map are Warren's, and what the user has done to them.
#pragma once

#include "core/formats/tiled/map.h"
#include "core/formats/tiled/stamp.h"
#include "core/formats/tiled/tile_data.h"

#include <array>

namespace warren {

constexpr std::string_view kTerrainLayer = "terrain";
constexpr std::string_view kPlantLayer = "plants";
constexpr std::string_view kRoomLayer = "rooms";
constexpr std::string_view kDoorLayer = "doors";
constexpr std::string_view kCreatureLayer = "creatures";
constexpr std::string_view kMarkerLayer = "markers";
/// The mark of a layer that holds what an export has set aside. It is the user's.
constexpr std::string_view kKeptLayer = "kept";

/// Whether an export gives objects this property for the sake of an engine's importer.
bool isForImporters(std::string_view property);

/// Gives a `role` to one layer for each mark, and in a map of 0.1.0, which has no marks, to the first ids.
void findOwnLayers(TiledMap& map);

/// Null if the user has deleted it.
const TiledLayer* ownLayer(const TiledMap& map, std::string_view role);

/// That which says what each cell is. With the user's art, the others are only drawn from it. May be null.
const TiledLayer* cellsLayerOf(const TiledMap& map);

/// Empty unless the tile is a species'.
std::string_view speciesOfTile(const TiledMap& map, Gid gid);

/// Its own, or else its tile's, in a layer of this role.
std::string_view typeOf(const TiledMap& map, const TiledShape& shape, std::string_view role);

/// Null unless it has a name or properties.
const TiledObject* detailsOf(const TiledMap& map, std::size_t shape);

void addTiles(Stamp& stamp, const TilePatch& patch);

/// Nothing for a layer of 0.1.0, or a copy that has taken the place of its original.
std::optional<Stamp> stampOf(const TiledLayer& layer);

/// Whether its tiles, or the objects that Warren wrote, are no longer as its stamp says. Throws InputError.
bool isChanged(const TiledMap& map, const TiledLayer& layer);

/// Of all that is in it now. Throws InputError.
std::uint32_t checksumOf(const TiledMap& map, const TiledLayer& layer);

} // namespace warren
