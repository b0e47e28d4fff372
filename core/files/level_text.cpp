#include "core/files/level_text.h"

#include "core/files/level_rows.h"
#include "core/files/text.h"
#include "core/rules/level_size.h"

#include <fmt/format.h>

namespace warren {
namespace {

constexpr std::u16string_view kTerrainGlyphs = u"X#.+";

Terrain terrainOfGlyph(const TextRow& row, int x, const std::string& path)
{
    const char16_t glyph = row.text[x].unicode();
    const std::size_t index = kTerrainGlyphs.find(glyph == u' ' ? u'#' : glyph);
    if (index == std::u16string_view::npos)
        throw InputError({path, row.line, x + 1},
                         fmt::format("{} is not a cell: use # for rock, . for floor, + for a door or X for "
                                     "bedrock",
                                     characterAt(row.text, x)));
    return static_cast<Terrain>(index);
}

} // namespace

Level parseLevelText(std::string_view text, const std::string& path)
{
    const QString decoded = QString::fromUtf8(utf8Of(text));
    const std::vector<TextRow> rows = rowsOf(decoded, path);
    const TextRow& widest =
        *std::ranges::max_element(rows, {}, [](const TextRow& row) { return row.text.size(); });
    Level level(checkedLevelSize(widest.text.size(), std::ssize(rows), {path}), Terrain::Rock);
    for (int y = 0; y < level.height(); ++y)
        for (int x = 0; x < rows[y].text.size(); ++x)
            level[{x, y}] = terrainOfGlyph(rows[y], x, path);

    // Editors trim spaces from the ends of rows. Where no space is used, a short row may as well be a slip.
    if (std::ranges::any_of(rows, [](const TextRow& row) { return row.text.contains(u' '); }))
        return level;
    for (const TextRow& row : rows)
        if (row.text.size() != level.width())
            throw InputError(
                {path, row.line, static_cast<int>(row.text.size()) + 1},
                fmt::format("this row has {} cells and line {} has {}; if the rest is rock, fill "
                            "it with #",
                            row.text.size(), widest.line, level.width()));
    return level;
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
