// Reads and writes a level in any format that Warren knows. The extension picks the format.
#pragma once

#include "core/formats/tiled/tileset.h"
#include "core/language/design.h"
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

/// Tiled also names its maps so. Warren only reads them.
constexpr std::string_view kXmlExtension = "xml";

struct LevelFile {
    Level level;
    Warnings warnings;
    std::vector<Marker> markers;       // For measuring it. A run takes its scenario's.
    std::vector<std::string> tilesets; // The files beside it that it depends on, pictures too.
};

/// A Tiled map is known by its first character, and a file of an unknown extension is otherwise read as text.
/// `walls` is for a map whose tiles do not say what they are, as parseWalls reads it. Throws InputError.
LevelFile openLevel(const std::string& path, std::string_view walls = {});

/// The same, for a file's bytes. Only a Tiled map's external tilesets are read from disk.
LevelFile parseLevel(std::string_view bytes, const std::string& path, std::string_view walls = {});

/// The bytes of a level file. Throws InputError if it is past the limit for its format.
std::string readLevelFile(const std::string& path);

/// Throws what saveLevel() would for the sake of the file that is there, before the work that would be lost.
void checkLevelPath(const std::string& path);

/// A Tiled map's tileset goes beside it. Returns what the user has to be told, such as an exit that cannot be
/// reached. Throws InputError for an unknown extension or for a map that the user has worked on, or
/// SaveError.
[[nodiscard]] Warnings saveLevel(const std::string& path, const World& world, const Design& design,
                                 TilesetPainter paintTileset);

} // namespace warren
