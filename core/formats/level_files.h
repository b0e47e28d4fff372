// Reads and writes a level in any format that Warren knows. The extension picks the format.
#pragma once

#include "core/analysis/survey.h"
#include "core/formats/level_file.h"
#include "core/formats/level_signs.h"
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
constexpr std::array<LevelFormat, 6> kLevelFormats{{{"tmx", "Tiled map"},
                                                    {"tmj", "Tiled JSON map"},
                                                    {"json", "Cells, rooms and doors"},
                                                    {"txt", "Text"},
                                                    {"map", "Moving AI map"},
                                                    {"world", "Tiled world"}}};

bool isLevelPath(const std::string& path);

/// Warren only reads these. Tiled also names its maps .xml, and the last two are Sokoban's.
constexpr std::array<std::string_view, 6> kImportedExtensions{"xml", "csv", "tsv", "png", "xsb", "sok"};

/// Of a format in either list.
bool isImportPath(const std::string& path);

/// Whether a file of this format can hold all the floors of a dungeon, with the files beside it.
bool holdsFloors(const std::string& path);

/// A Tiled map is known by its text, and a file of an unknown extension is otherwise read as rows of signs.
bool isLevelText(std::string_view text, const std::string& path);

/// Whether it is read by its signs, values or colours when walls are given.
bool isValueGrid(std::string_view bytes, const std::string& path);

/// A level to start a run from. `walls` is for a map whose cells do not say what they are, as --walls
/// takes it, and `own` are the signs of the design that will run. Throws InputError, for a file of several
/// floors too.
LevelFile openLevel(const std::string& path, std::string_view walls = {}, const TerrainSigns& own = {});

/// The same, for a file's bytes. Only a Tiled map's external tilesets and a world's maps are read from disk.
LevelFile parseLevel(std::string_view bytes, const std::string& path, std::string_view walls = {},
                     const TerrainSigns& own = {});

struct ImportedFloors {
    std::vector<DrawnLevel> floors; // At least one, and of one size.
    Warnings warnings;
    std::vector<std::string> parts; // The further files that they were read from.
    std::optional<TilesetChoice> art;
};

/// The same for a file of any number of floors.
ImportedFloors parseImport(std::string_view bytes, const std::string& path, std::string_view walls = {},
                           const TerrainSigns& own = {});

/// Every floor of a level file, to be measured. They have one size. Throws InputError.
Site openSite(const std::string& path, std::string_view walls, Warnings& warnings);

/// The bytes of a level file. Throws InputError if it is past the limit for its format.
std::string readLevelFile(const std::string& path);

/// Throws what saveLevel() would for the sake of the file that is there, before the work that would be lost.
void checkLevelPath(const std::string& path);

/// The other maps and the world that saveLevel() writes beside this path.
std::vector<std::string> filesBeside(const std::string& path, const Design& design,
                                     std::optional<int> floor = {});

/// Saves one `floor`, from 0; or with none, all where the format holdsFloors(), and else the first. A world
/// is always whole. A Tiled map's tileset goes beside it. Returns what the user has to be told, such as an
/// exit that cannot be reached. Throws InputError for an unknown extension or for a map that cannot be
/// merged, or SaveError.
[[nodiscard]] Warnings saveLevel(const std::string& path, const DungeonView& floors, const Design& design,
                                 TilesetPainter paintTileset, std::optional<int> floor = {});

/// Saves all floors in any format. One that holds a single floor gets a file for each, named as Tiled's maps
/// are.
[[nodiscard]] Warnings saveEveryFloor(const std::string& path, const DungeonView& floors,
                                      const Design& design, TilesetPainter paintTileset);
/// The levels that it writes.
std::vector<std::string> filesOfEveryFloor(const std::string& path, const Design& design);

} // namespace warren
