#include "core/formats/level_text.h"

#include "core/formats/level_rows.h"
#include "core/io/text.h"
#include "core/language/level_size.h"

#include <fmt/format.h>

namespace warren {
namespace {

constexpr std::string_view kTerrainGlyphs = "X#.+";

Terrain terrainOfGlyph(const TextRow& row, int x, const std::string& path)
{
    const char glyph = row.text[x];
    const std::size_t index = kTerrainGlyphs.find(glyph == ' ' ? '#' : glyph);
    if (index == std::string_view::npos)
        throw InputError({path, row.line, x + 1},
                         fmt::format("{} is not a cell: use # for rock, . for floor, + for a door or X for "
                                     "bedrock",
                                     firstCharacterOf(row.text.substr(x))));
    return static_cast<Terrain>(index);
}

} // namespace

Level parseLevelText(std::string_view text, const std::string& path)
{
    std::string converted;
    const std::vector<TextRow> rows = textRowsOf(utf8Of(text, converted), path);
    const TextRow& widest =
        *std::ranges::max_element(rows, {}, [](const TextRow& row) { return row.text.size(); });
    Level level(checkedLevelSize(std::ssize(widest.text), std::ssize(rows), {path}), Terrain::Rock);
    for (int y = 0; y < level.height(); ++y)
        for (int x = 0; x < std::ssize(rows[y].text); ++x)
            level[{x, y}] = terrainOfGlyph(rows[y], x, path);

    // Editors trim spaces from the ends of rows. Where no space is used, a short row may as well be a
    // mistake.
    if (std::ranges::any_of(rows,
                            [](const TextRow& row) { return row.text.find(' ') != std::string_view::npos; }))
        return level;
    for (const TextRow& row : rows)
        if (std::ssize(row.text) != level.width())
            throw InputError(
                {path, row.line, static_cast<int>(row.text.size()) + 1},
                fmt::format("this row has {} cells and line {} has {}; if the rest is rock, fill "
                            "it with #",
                            row.text.size(), widest.line, level.width()));
    return level;
}

bool losesSpaces(std::string_view text, Size parsed)
{
    bool spaceIsRock = false;
    Size written;
    for (std::string_view row : split(text, '\n')) {
        row.remove_suffix(row.ends_with('\r') ? 1 : 0);
        spaceIsRock |= row.find(' ') < row.find_last_not_of(" \t") && !trimmed(row).empty();
        written = {std::max(written.width, static_cast<int>(row.size())),
                   written.height + (row.empty() ? 0 : 1)};
    }
    return spaceIsRock && (written.width > parsed.width || written.height > parsed.height);
}

std::string levelText(const Level& level, Bedrock bedrock)
{
    return levelRows(level, bedrock == Bedrock::Distinct ? "X#.+" : "##.+");
}

std::string levelRows(const Level& level, std::string_view glyphs)
{
    std::string text;
    text.reserve(level.size().area() + level.height());
    for (int y = 0; y < level.height(); ++y) {
        for (const Terrain terrain : level.row(y))
            text += glyphs[static_cast<std::size_t>(terrain)];
        text += '\n';
    }
    return text;
}

} // namespace warren
