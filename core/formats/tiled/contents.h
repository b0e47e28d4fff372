// The markers, objects, plants and creatures of a Tiled map.
#pragma once

#include "core/formats/level_file.h"
#include "core/formats/tiled/map.h"

namespace warren {

/// To a file that has the map's terrain. Throws InputError.
void addContents(LevelFile& file, const TiledMap& map);

/// The objects of type `start` and `exit` in the user's layers.
std::vector<Marker> usersEndsOf(const TiledMap& map);

} // namespace warren
