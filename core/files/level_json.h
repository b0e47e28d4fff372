// A level as JSON that a game can use without a map library, and what the JSON formats share.
#pragma once

#include "core/files/level_export.h"

#include <optional>
#include <string>
#include <string_view>

class QJsonObject;

namespace warren {

std::string levelJson(const LevelExport& level);

/// Nothing if the file is a Tiled map, which may also end in .json. Throws InputError.
std::optional<Level> parseLevelJson(std::string_view bytes, const std::string& path);

/// With its quotes.
std::string jsonString(std::string_view text);

/// An array with an item on each line.
std::string jsonLines(const std::vector<std::string>& items, int indent);

/// An array of numbers under the key `data` comes back as a string of them, which takes an eighth of the
/// memory. Throws an InputError with its place in `path`.
QJsonObject parseJsonObject(std::string_view bytes, const std::string& path);

} // namespace warren
