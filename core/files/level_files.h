// Reads and writes a level in any format that Warren knows. The extension picks the format.
#pragma once

#include "core/rules/design.h"
#include "core/world/world.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

struct LevelFormat {
    std::string_view extension;
    std::string_view label;
};

/// Each can be read and written.
constexpr std::array<LevelFormat, 5> kLevelFormats{{{"tmx", "Tiled map"},
                                                    {"tmj", "Tiled JSON map"},
                                                    {"json", "Cells, rooms and doors"},
                                                    {"txt", "Text"},
                                                    {"map", "Moving AI map"}}};

bool isLevelPath(const std::string& path);

/// An unknown extension is read as text. `walls` is for a Tiled map whose tiles do not say what they are, as
/// parseWalls reads it. Throws InputError.
Level openLevel(const std::string& path, std::string_view walls = {});

/// The same, for a file's bytes. Only a Tiled map's external tilesets are read from disk.
Level parseLevel(std::string_view bytes, const std::string& path, std::string_view walls = {});

/// The bytes of a level file. Throws InputError if it is past the limit for its format.
std::string readLevelFile(const std::string& path);

/// Makes the PNG that level_tileset.h lays out. Core cannot paint, so callers pass widgets/map's tilesetPng.
using TilesetPainter = std::string (*)(const Design& design);

/// A Tiled map's tileset goes beside it. Returns what the user has to be told, such as an exit that cannot be
/// reached. Throws InputError for an unknown extension, or SaveError.
[[nodiscard]] std::vector<std::string> saveLevel(const std::string& path, const World& world,
                                                 const Design& design, TilesetPainter paintTileset);

} // namespace warren
