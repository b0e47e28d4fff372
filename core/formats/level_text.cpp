#include "core/formats/level_text.h"

#include "core/engine/layers.h"
#include "core/formats/level_rows.h"
#include "core/io/text.h"
#include "core/language/level_size.h"

#include <fmt/format.h>

namespace warren {
namespace {

Surface enrolSign(DrawnLevel& drawn, const TextRow& row, int x, const std::string& path,
                  const TerrainSigns& signs)
{
    const Place place{path, row.line, x + 1};
    const auto found = std::ranges::find(signs, row.text[x] == ' ' ? '#' : row.text[x], &TerrainSign::sign);
    if (found == signs.end())
        throw InputError(place,
                         fmt::format("{} is not a cell: use # for rock, . for floor, + for a door or X for "
                                     "bedrock, or the sign of a terrain that is shipped or in play",
                                     firstCharacterOf(row.text.substr(x))));
    return drawn.enrol(found->name, found->like, place);
}

} // namespace

DrawnLevel parseLevelText(std::string_view text, const std::string& path, const TerrainSigns& signs)
{
    std::string converted;
    const std::vector<TextRow> rows = textRowsOf(utf8Of(text, converted), path);
    const TextRow& widest =
        *std::ranges::max_element(rows, {}, [](const TextRow& row) { return row.text.size(); });
    DrawnLevel drawn{
        Level(checkedLevelSize(std::ssize(widest.text), std::ssize(rows), {path}), Terrain::Rock)};
    const Level& level = drawn.level;
    std::array<std::optional<Surface>, 256> surfaces;
    for (int y = 0; y < level.height(); ++y) {
        for (int x = 0; x < std::ssize(rows[y].text); ++x) {
            std::optional<Surface>& surface = surfaces[static_cast<unsigned char>(rows[y].text[x])];
            if (!surface)
                surface = enrolSign(drawn, rows[y], x, path, signs);
            drawn.lay({x, y}, *surface);
        }
    }

    // Editors trim spaces from the ends of rows. Where no space is used, a short row may as well be a
    // mistake.
    if (std::ranges::any_of(rows,
                            [](const TextRow& row) { return row.text.find(' ') != std::string_view::npos; }))
        return drawn;
    for (const TextRow& row : rows)
        if (std::ssize(row.text) != level.width())
            throw InputError(
                {path, row.line, static_cast<int>(row.text.size()) + 1},
                fmt::format("this row has {} cells and line {} has {}; if the rest is rock, fill "
                            "it with #",
                            row.text.size(), widest.line, level.width()));
    return drawn;
}

void warnOfLostSpaces(std::string_view text, Size parsed, const std::string& path, Warnings& warnings)
{
    bool spaceIsRock = false;
    Size written;
    for (std::string_view row : split(text, '\n')) {
        row.remove_suffix(row.ends_with('\r') ? 1 : 0);
        spaceIsRock |= row.find(' ') < row.find_last_not_of(" \t") && !trimmed(row).empty();
        written = {std::max(written.width, static_cast<int>(row.size())),
                   written.height + (row.empty() ? 0 : 1)};
    }
    if (spaceIsRock && (written.width > parsed.width || written.height > parsed.height))
        warnings.push_back(
            {{path},
             fmt::format("spaces at the ends of rows and rows of spaces alone are passed over, which leaves "
                         "{}x{} cells; write # for the rock at its edges",
                         parsed.width, parsed.height)});
}

std::string levelText(const Level& level, Bedrock bedrock)
{
    return levelRows(level, bedrock == Bedrock::Distinct ? kTerrainSigns : "##.+_");
}

std::string levelText(const Level& level, const Grid<KindId>& kinds, const Design& design, Bedrock bedrock)
{
    std::string text = levelText(level, bedrock);
    forEachCell(wholeOf(kinds.size()), [&](Point cell) {
        if (kinds[cell] != kPlain)
            text[cell.y * (level.width() + 1) + cell.x] = design.signOf({level[cell], kinds[cell]});
    });
    return text;
}

std::string levelText(const World& world, const Design& design)
{
    return levelText(world.terrain, world[kKinds], design);
}

DrawnLevel drawnLevelOf(const World& world, const Design& design)
{
    return {world.terrain, {world[kKinds], design.roster.terrains}};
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
