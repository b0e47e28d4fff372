// Saves a map for Tiled with its tileset beside it, and keeps the user's work on either.
#pragma once

#include "core/formats/level_export.h"
#include "core/formats/tiled/tileset.h"

namespace warren {

constexpr std::int64_t kMaxMapBytes = std::int64_t{4} << 30;

/// A map or a world.
bool isTiledPath(const std::string& path);
std::string tilesetPathFor(const std::string& map);

/// Throws InputError if there is a file at this path that an export could not be merged into.
void checkNoMapIsLost(const std::string& path);

/// Tiles keep their numbers and their size from one export to the next. Throws InputError or SaveError.
void saveTiledMap(const std::string& path, const World& world, const Design& design, TilesetPainter paint,
                  Warnings& warnings);
/// Likewise a map for each floor, with one tileset, and their world. See mapPathsFor().
void saveTiledWorld(const std::string& path, const DungeonView& floors, const Design& design,
                    TilesetPainter paint, Warnings& warnings);

} // namespace warren
