#include "core/formats/level_moving_ai.h"

#include "core/formats/level_rows.h"
#include "core/formats/level_text.h"
#include "core/io/text.h"
#include "core/language/level_size.h"

#include <fmt/format.h>

#include <charconv>
#include <optional>
#include <span>

namespace warren {
namespace {

/// Takes the header, up to the line `map`, off the front of the rows.
Size takeMapHeader(std::span<const TextRow>& rows, const std::string& path)
{
    constexpr int kLongestHeaderLine = 100;
    std::optional<std::int64_t> width;
    std::optional<std::int64_t> height;
    while (!rows.empty()) {
        const TextRow row = rows.front();
        rows = rows.subspan(1);
        const std::string line = lowerCase(std::string(trimmed(row.text.substr(0, kLongestHeaderLine))));
        const std::string key = line.substr(0, line.find_first_of(" \t"));
        const std::string_view value = trimmed(std::string_view(line).substr(key.size()));
        std::int64_t number = 0;
        const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
        if (line == "map" && width && height)
            return checkedLevelSize(*width, *height, {path, row.line});
        if (error == std::errc() && end == value.data() + value.size() && (key == "width" || key == "height"))
            (key == "width" ? width : height) = number;
        else if (!line.empty() && key != "type")
            throw InputError({path, row.line},
                             "a Moving AI map starts with the lines 'type octile', 'height N', 'width N' "
                             "and 'map'");
    }
    throw InputError({path}, "the file ends before the line 'map'");
}

Terrain terrainOfMapGlyph(const TextRow& row, int x, const std::string& path)
{
    switch (row.text[x]) {
    case '.':
    case 'G':
    case 'S': return Terrain::Floor;
    case '@':
    case 'O':
    case 'T':
    case 'W': return Terrain::Rock;
    default:
        throw InputError({path, row.line, x + 1},
                         fmt::format("{} is not a cell: use . G or S for ground, and @ O T or W for the rest",
                                     firstCharacterOf(row.text.substr(x))));
    }
}

} // namespace

Level parseMovingAi(std::string_view text, const std::string& path)
{
    std::string converted;
    const std::vector<TextRow> lines = textRowsOf(utf8Of(text, converted), path);
    std::span rows(lines);
    const Size size = takeMapHeader(rows, path);
    while (!rows.empty() && rows.front().text.empty())
        rows = rows.subspan(1);
    if (std::ssize(rows) != size.height)
        throw InputError({path, lines.back().line},
                         fmt::format("the map has {} rows and its header says {}", rows.size(), size.height));
    Level level(size);
    for (int y = 0; y < size.height; ++y) {
        if (std::ssize(rows[y].text) != size.width)
            throw InputError({path, rows[y].line}, fmt::format("this row has {} cells and the header says {}",
                                                               rows[y].text.size(), size.width));
        for (int x = 0; x < size.width; ++x)
            level[{x, y}] = terrainOfMapGlyph(rows[y], x, path);
    }
    return level;
}

std::string movingAiText(const Level& level)
{
    return fmt::format("type octile\nheight {}\nwidth {}\nmap\n{}", level.height(), level.width(),
                       levelRows(level, "@@..@"));
}

} // namespace warren
