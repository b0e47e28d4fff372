#include "core/formats/level_json.h"

#include "core/formats/level_text.h"
#include "core/io/text.h"

#include <fmt/format.h>

#include <charconv>

namespace warren {
namespace {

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

} // namespace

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
                       jsonString(design.scenario.name), jsonSeed(world.seed), world.tick, world.size().width,
                       world.size().height, cellsJson(world.terrain), cellJson(route.start),
                       cellJson(route.exit),
                       route.cells.empty() ? "null" : std::to_string(route.cells.size() - 1),
                       listJson(design.scenario.markers, markerJson), listJson(plan.rooms, roomJson),
                       listJson(plan.doors, doorJson), listJson(route.warnings, jsonString));
}

Level levelOfJson(const Element& root, const std::string& path)
{
    const Element& rows = root.child("cells");
    if (rows.children.empty() || !rows.text.empty())
        throw InputError({path}, "a level in JSON has 'cells', a string for each row, or Tiled's 'layers'");
    std::string text;
    for (const Element& row : rows.children)
        text += row.text + '\n';
    return parseLevelText(text, path + " (cells)");
}

std::vector<Marker> markersOfJson(const Element& root, const std::string& path)
{
    std::vector<Marker> markers;
    for (const Element& marker : root.child("markers").children) {
        const auto whole = [&](std::string_view key) {
            const std::string& text = marker[key];
            int number = 0;
            if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc())
                throw InputError({path, marker.line, marker.column},
                                 "a marker has whole numbers for x and y");
            return number;
        };
        markers.push_back({marker["name"], {whole("x"), whole("y")}});
    }
    return markers;
}

} // namespace warren
