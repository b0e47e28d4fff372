// A level as text, a line a row: `#` rock, `.` floor, `+` door and `X` bedrock.
#pragma once

#include "core/world/level.h"

#include <string>
#include <string_view>

namespace warren {

/// A space is rock. Throws an InputError with its place in `path`.
Level parseLevelText(std::string_view text, const std::string& path);

/// Whether a text that has spaces for rock has some outside the level that was read from it.
bool losesSpaces(std::string_view text, Size parsed);

/// Exports show bedrock as rock; a level that is kept for Warren to read again tells them apart.
enum class Bedrock { AsRock, Distinct };

std::string levelText(const Level& level, Bedrock bedrock = Bedrock::AsRock);

/// A line a row, with one of `glyphs` for each terrain, in Terrain's order.
std::string levelRows(const Level& level, std::string_view glyphs);

} // namespace warren
