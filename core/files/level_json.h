// A level as JSON that a game can use without a map library, and what the JSON formats share.
#pragma once

#include "core/files/level_export.h"

#include <QJsonObject>

#include <optional>
#include <string>
#include <string_view>

namespace warren {

std::string levelJson(const LevelExport& level);

/// Nothing if the file is a Tiled map, which may also end in .json. Throws InputError.
std::optional<Level> parseLevelJson(std::string_view bytes, const std::string& path);

/// With its quotes.
std::string jsonString(std::string_view text);

/// An array with an item on each line.
std::string jsonLines(const std::vector<std::string>& items, int indent);

/// An array of whole numbers under the key `data` holds only its index in `dataArrays`, since a map has
/// millions of them. Those are views of `text`, which may be one of the bytes that were parsed.
struct JsonFile {
    QJsonObject root;
    QByteArray text;
    std::vector<std::string_view> dataArrays;
};

/// Throws an InputError with its place in `path`.
JsonFile parseJsonFile(std::string_view bytes, const std::string& path);

} // namespace warren
