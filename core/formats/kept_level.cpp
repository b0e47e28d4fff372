#include "core/formats/kept_level.h"

#include "core/formats/element.h"
#include "core/formats/grid/level.h"
#include "core/formats/level_files.h"
#include "core/formats/level_json.h"
#include "core/formats/level_json_reading.h"
#include "core/formats/level_text.h"
#include "core/io/paths.h"
#include "core/io/text.h"
#include "core/language/mapping.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace warren {
namespace {

constexpr std::string_view kLegendOpening = R"({"legend": )";

/// Only a design can say what they are.
bool hasSignsOfKinds(std::string_view text)
{
    return std::ranges::any_of(text, [](char sign) {
        return sign > ' ' && sign <= '~' && sign != '?' && kTerrainSigns.find(sign) == std::string_view::npos;
    });
}

std::string contentsJson(const LevelContents& contents)
{
    const auto each = [](const auto& items, auto jsonOf) {
        std::vector<std::string> lines(items.size());
        std::ranges::transform(items, lines.begin(), jsonOf);
        return jsonLines(lines, 0);
    };
    const auto lifeJson = [](const auto& species) {
        std::string cells;
        for (const Point cell : species.second)
            cells += fmt::format("{}{},{}", cells.empty() ? "" : ", ", cell.x, cell.y);
        return fmt::format(R"({{"species": {}, "at": [{}]}})", jsonString(species.first), cells);
    };
    std::string json = fmt::format(",\n\"scenario\": {}, \"layers_read\": [{}]",
                                   jsonString(contents.scenario), fmt::join(contents.layersRead, ", "));
    if (contents.earlierChanges)
        json += fmt::format(", \"earlier_changes\": [{}]", fmt::join(*contents.earlierChanges, ", "));
    if (!contents.deletedMarkers.empty())
        json += ", \"deleted_markers\": " + jsonStrings(contents.deletedMarkers);
    return json + fmt::format(",\n\"markers\": {},\n\"objects\": {},\n\"life\": {}",
                              each(contents.markers, markerJson), each(contents.objects, objectJson),
                              each(contents.life, lifeJson));
}

std::string withLegend(const DrawnLevel& drawn)
{
    constexpr std::string_view kSigns = "-><abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVW0123456789YZ";
    static_assert(kSigns.size() > kStairsUp + kMaxKinds);
    std::string text = levelText(drawn.level, Bedrock::Distinct);
    std::map<KindId, Terrain> classes;
    forEachCell(wholeOf(drawn.kinds.cells.size()), [&](Point cell) {
        if (const KindId kind = drawn.kinds.cells[cell]; kind != kPlain) {
            text[cell.y * (drawn.level.width() + 1) + cell.x] = kSigns[kind];
            classes[kind] = drawn.level[cell];
        }
    });
    std::vector<std::string> legend;
    legend.reserve(classes.size());
    for (const auto& [kind, like] : classes)
        legend.push_back(fmt::format(R"("{}": {{"name": {}, "like": "{}"}})", kSigns[kind],
                                     jsonString(drawn.kinds.names[kind]),
                                     kTerrainNames[static_cast<int>(like)]));
    return fmt::format(R"({}{{{}}}, "cells": ["{}"]{}}}{})", kLegendOpening, fmt::join(legend, ", "),
                       fmt::join(wordsIn(text), "\",\n\""),
                       drawn.contents.empty() ? "" : contentsJson(drawn.contents), '\n');
}

} // namespace

std::string levelNameOf(const Node& level)
{
    if (!level.isMap())
        return level.text;
    for (const Node& item : level.items)
        if (item.key != "file" && item.key != "walls")
            item.failAtKey(fmt::format(
                "a level has a 'file' and 'walls', and no '{:.40}'; put a list of walls in quotes",
                item.key));
    std::vector<std::string> walls;
    for (const Node& item : level["walls"].each())
        walls.push_back(textOf(item, "walls"));
    if (!level.find("file") || walls.empty() || walls.front().empty())
        level.fail("write 'level: {file: FILE, walls: LIST}', with quotes around a list that has # in it");
    return fmt::format("{}\n{}", nameOf(level["file"], "file"), fmt::join(walls, ","));
}

std::string levelPathIn(const std::string& folder, const std::string& name)
{
    return pathIn(folder, name.substr(0, name.find('\n')));
}

std::string keptText(const DrawnLevel& drawn)
{
    return drawn.kinds.cells.empty() && drawn.contents.empty() ? levelText(drawn.level, Bedrock::Distinct)
                                                               : withLegend(drawn);
}

bool isKeptJson(std::string_view text)
{
    return text.starts_with(kLegendOpening);
}

Source levelSource(const std::string& name, const std::string& path, Warnings& warnings)
{
    const std::string bytes = readLevelFile(path);
    const std::string walls = name.substr(std::min(name.find('\n'), name.size() - 1) + 1);
    std::string converted;
    if (const std::string_view text = utf8Of(bytes, converted);
        walls.empty() && isLevelText(text, path) && hasSignsOfKinds(text))
        return {Source::Kind::Level, name, path, withUnixLineEnds(text)};
    LevelFile file = parseLevel(bytes, path, walls);
    warnings.insert(warnings.end(), file.warnings.begin(), file.warnings.end());
    return {Source::Kind::Level, name, path, keptText(file), false, std::move(file.tilesets)};
}

DrawnLevel levelIn(const Source& source, const Design& design, Warnings& warnings)
{
    if (isKeptJson(source.text)) {
        for (LevelFile& floor : parseLevelJson(source.text, source.path, {})) {
            if (!floor.contents.layersRead.empty() && !source.tilesets.empty())
                floor.contents.map = absolutePath(source.path);
            return std::move(floor);
        }
    }
    DrawnLevel drawn = parseOwnText(source.text, source.path, withUsualSigns(signsOf(design)));
    warnOfLostSpaces(source.text, drawn.level.size(), source.path, warnings);
    return drawn;
}

std::string drawnTextOf(const Source& source, const Design& design)
{
    Warnings toldOnOpening;
    const DrawnLevel fitted = fittedTo(design, levelIn(source, design, toldOnOpening), {}, toldOnOpening);
    return fitted.contents.empty() ? levelText(fitted.level, fitted.kinds.cells, design, Bedrock::Distinct)
                                   : source.text;
}

} // namespace warren
