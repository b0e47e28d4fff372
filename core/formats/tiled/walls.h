// Turns a Tiled map's tiles into terrain, by what they say they are or by the user's choice of walls.
#pragma once

#include "core/formats/level_signs.h"
#include "core/formats/tiled/map.h"
#include "core/language/drawn_level.h"
#include "core/world/units.h"

#include <optional>
#include <set>

namespace warren {

/// A cell is rock if any layer has a chosen tile there, or a chosen layer has any tile or object there.
struct WallChoice {
    std::vector<Range> gids; // 0 chooses the cells that have no tile in any layer.
    std::set<int> layers;
};

/// A list with commas of `ID`, `FIRST-LAST`, either after `TILESET:`, `layer:NAME`, `empty` or `none`. Ids
/// are those that Tiled shows, from 0 in each tileset. A group stands for its layers. Throws InputError.
WallChoice parseWalls(std::string_view list, const TiledMap& map);

/// A tile as parseWalls reads it.
std::string tileName(const TiledMap& map, Gid gid);

struct TileUse {
    Gid gid = 0;
    std::int64_t cells = 0;
};

/// By gid. It starts with 0 if some cell has no tile in any layer.
std::vector<TileUse> tilesInUse(const TiledMap& map);

/// The map has tiles that do not say what they are, and no walls were chosen.
class WallsUnknown : public InputError {
    using InputError::InputError;
};

/// A tile that does not give its class names a terrain that is in `own` or shipped. Adds what it passes over
/// to `warnings`. Throws InputError, or WallsUnknown.
DrawnLevel levelOf(const TiledMap& map, const std::optional<WallChoice>& walls, const TerrainSigns& own,
                   Warnings& warnings);

} // namespace warren
