// A level as text, a line a row: `#` rock, `.` floor, `+` door, `X` bedrock, `_` gap, and the signs of kinds.
#pragma once

#include "core/formats/level_signs.h"
#include "core/language/drawn_level.h"
#include "core/world/world.h"

#include <string>
#include <string_view>

namespace warren {

/// A space is rock. `signs` are all that it may have. Throws an InputError with its place in `path`.
DrawnLevel parseLevelText(std::string_view text, const std::string& path, const TerrainSigns& signs);

/// The classes alone.
inline Level parseLevelText(std::string_view text, const std::string& path)
{
    return parseLevelText(text, path, withUsualSigns({})).level;
}

/// For a text that has spaces for rock, and some outside the level that was read from it.
void warnOfLostSpaces(std::string_view text, Size parsed, const std::string& path, Warnings& warnings);

/// Exports show bedrock as rock; a level that is kept for Warren to read again tells them apart.
enum class Bedrock { AsRock, Distinct };

std::string levelText(const Level& level, Bedrock bedrock = Bedrock::AsRock);
/// `kinds` have the design's ids, and may be empty.
std::string levelText(const Level& level, const Grid<KindId>& kinds, const Design& design,
                      Bedrock bedrock = Bedrock::AsRock);
std::string levelText(const World& world, const Design& design);

/// Its terrain as it is now, to start a run from.
DrawnLevel drawnLevelOf(const World& world, const Design& design);

/// A line a row, with one of `glyphs` for each terrain, in Terrain's order.
std::string levelRows(const Level& level, std::string_view glyphs);

} // namespace warren
