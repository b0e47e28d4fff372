#include "core/files/level_json.h"

#include "core/files/level_text.h"
#include "core/files/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <fmt/format.h>

namespace warren {
namespace {

constexpr int kMaxJsonValues = 10'000'000;

std::string cellJson(std::optional<Point> cell)
{
    return cell ? fmt::format(R"({{"x": {}, "y": {}}})", cell->x, cell->y) : "null";
}

template <class List, class Write>
std::string listJson(const List& list, Write write)
{
    std::vector<std::string> items;
    items.reserve(list.size());
    for (const auto& item : list)
        items.push_back(write(item));
    return jsonLines(items, 2);
}

std::string roomJson(const Room& room)
{
    return fmt::format(
        R"({{"x": {}, "y": {}, "width": {}, "height": {}, "area": {}, "centre": {}, "doors": [{}]}})",
        room.box.x, room.box.y, room.box.width, room.box.height, room.area, cellJson(room.centre),
        fmt::join(room.doors, ", "));
}

std::string doorJson(const Door& door)
{
    return fmt::format(R"({{"x": {}, "y": {}, "rooms": [{}]}})", door.cell.x, door.cell.y,
                       fmt::join(door.rooms, ", "));
}

std::string markerJson(const Marker& marker)
{
    return fmt::format(R"({{"name": {}, "x": {}, "y": {}}})", jsonString(marker.name), marker.cell.x,
                       marker.cell.y);
}

std::string cellsJson(const Level& level)
{
    const std::string text = levelText(level);
    std::vector<std::string> rows;
    rows.reserve(level.height());
    for (int y = 0; y < level.height(); ++y)
        rows.push_back('"' + text.substr(y * (level.width() + 1), level.width()) + '"');
    return jsonLines(rows, 2);
}

/// The text without the numbers of its `data` arrays, which go to `lifted` as views of it.
std::string withoutDataArrays(std::string_view json, std::vector<std::string_view>& lifted)
{
    constexpr std::string_view kKey = R"("data")";
    const auto endsNumbers = [](char next) {
        return (next < '0' || next > '9') && next != ',' && static_cast<unsigned char>(next) > ' ';
    };
    std::string rest;
    std::size_t done = 0;
    for (std::size_t at = json.find(kKey); at != std::string::npos; at = json.find(kKey, at + 1)) {
        const std::size_t open = json.find_first_not_of(": \t\r\n", at + kKey.size());
        if (open == std::string::npos || json[open] != '[')
            continue;
        const std::size_t close = std::ranges::find_if(json.substr(open + 1), endsNumbers) - json.begin();
        if (!json.substr(close).starts_with(']') || lifted.size() == kMaxJsonValues / 10)
            continue;
        rest.append(json.substr(done, open + 1 - done)).append(std::to_string(lifted.size()));
        lifted.push_back(json.substr(open + 1, close - open - 1));
        at = done = close;
    }
    return rest.append(json.substr(done));
}

/// The place in the whole text of an offset in what withoutDataArrays() left of it.
Place placeInJson(std::string_view json, std::span<const std::string_view> lifted, std::size_t offset,
                  const std::string& path)
{
    for (std::size_t index = 0; index < lifted.size() && lifted[index].data() < json.data() + offset; ++index)
        offset += lifted[index].size() - std::to_string(index).size();
    return placeOfOffset(json, std::min(offset, json.size()), path);
}

/// Parsing takes far more memory than the text, so the values are counted first.
void checkValueCount(std::string_view json, const std::string& path)
{
    constexpr int kValuesPerContainer = 4;
    int values = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < json.size() && values <= kMaxJsonValues; ++at) {
        if (json[at] == '"')
            quoted = !quoted;
        else if (quoted)
            at += json[at] == '\\';
        else
            values += json[at] == '[' || json[at] == '{' ? kValuesPerContainer : json[at] == ',';
    }
    if (values > kMaxJsonValues)
        throw InputError(
            {path}, fmt::format("holds too much beside its tiles: the limit is {} values", kMaxJsonValues));
}

} // namespace

std::string jsonString(std::string_view text)
{
    const QJsonArray array{QString::fromUtf8(text.data(), std::ssize(text))};
    return QJsonDocument(array).toJson(QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
}

std::string jsonLines(const std::vector<std::string>& items, int indent)
{
    const std::string margin = "\n" + std::string(indent, ' ');
    return items.empty() ? "[]" : fmt::format("[{0}  {1}{0}]", margin, fmt::join(items, "," + margin + "  "));
}

std::string levelJson(const LevelExport& level)
{
    const auto& [world, design, plan, route] = level;
    return fmt::format(R"({{
  "scenario": {},
  "seed": {},
  "tick": {},
  "width": {},
  "height": {},
  "cells": {},
  "start": {},
  "exit": {},
  "exit_distance": {},
  "markers": {},
  "rooms": {},
  "doors": {},
  "warnings": {}
}}
)",
                       jsonString(design.scenario.name), world.seed, world.tick, world.size().width,
                       world.size().height, cellsJson(world.terrain), cellJson(route.start),
                       cellJson(route.exit),
                       route.cells.empty() ? "null" : std::to_string(route.cells.size() - 1),
                       listJson(design.scenario.markers, markerJson), listJson(plan.rooms, roomJson),
                       listJson(plan.doors, doorJson), listJson(route.warnings, jsonString));
}

JsonFile parseJsonFile(std::string_view bytes, const std::string& path)
{
    JsonFile file{.text = utf8Of(bytes)};
    const std::string_view whole(file.text.constData(), file.text.size());
    const std::string rest = withoutDataArrays(whole, file.dataArrays);
    checkValueCount(rest, path);
    QJsonParseError error;
    const auto document =
        QJsonDocument::fromJson(QByteArray::fromRawData(rest.data(), std::ssize(rest)), &error);
    if (error.error != QJsonParseError::NoError)
        throw InputError(placeInJson(whole, file.dataArrays, std::max(error.offset - 1, 0), path),
                         "this is not valid JSON: " + error.errorString().toStdString());
    if (!document.isObject())
        throw InputError({path}, "a level in JSON is one object, in { and }");
    file.root = document.object();
    return file;
}

std::optional<Level> parseLevelJson(std::string_view bytes, const std::string& path)
{
    const QJsonObject object = parseJsonFile(bytes, path).root;
    if (object.contains(u"layers"))
        return std::nullopt;
    const QJsonArray rows = object[u"cells"].toArray();
    std::string text;
    for (const auto& row : rows)
        text += row.toString().toStdString() + '\n';
    if (rows.isEmpty() || !std::all_of(rows.begin(), rows.end(), [](auto row) { return row.isString(); }))
        throw InputError({path}, "a level in JSON has 'cells', a string for each row, or Tiled's 'layers'");
    return parseLevelText(text, path + " (cells)");
}

} // namespace warren
