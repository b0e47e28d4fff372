#include "core/files/level_moving_ai.h"

#include "core/files/level_rows.h"
#include "core/files/level_text.h"
#include "core/files/text.h"
#include "core/rules/level_size.h"

#include <QList>
#include <fmt/format.h>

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
        const QString line = row.text.left(kLongestHeaderLine).toString().simplified().toLower();
        const QString key = line.section(u' ', 0, 0);
        bool isNumber = false;
        const std::int64_t number = line.section(u' ', 1).toLongLong(&isNumber);
        if (line == u"map" && width && height)
            return checkedLevelSize(*width, *height, {path, row.line});
        if (isNumber && (key == u"width" || key == u"height"))
            (key == u"width" ? width : height) = number;
        else if (!line.isEmpty() && key != u"type")
            throw InputError({path, row.line},
                             "a Moving AI map starts with the lines 'type octile', 'height N', 'width N' "
                             "and 'map'");
    }
    throw InputError({path}, "the file ends before the line 'map'");
}

Terrain terrainOfMapGlyph(const TextRow& row, int x, const std::string& path)
{
    switch (row.text[x].unicode()) {
    case u'.':
    case u'G':
    case u'S': return Terrain::Floor;
    case u'@':
    case u'O':
    case u'T':
    case u'W': return Terrain::Rock;
    default:
        throw InputError({path, row.line, x + 1},
                         fmt::format("{} is not a cell: use . G or S for ground, and @ O T or W for the rest",
                                     characterAt(row.text, x)));
    }
}

} // namespace

Level parseMovingAi(std::string_view text, const std::string& path)
{
    const QString decoded = QString::fromUtf8(utf8Of(text));
    const std::vector<TextRow> lines = rowsOf(decoded, path);
    std::span rows(lines);
    const Size size = takeMapHeader(rows, path);
    while (!rows.empty() && rows.front().text.isEmpty())
        rows = rows.subspan(1);
    if (std::ssize(rows) != size.height)
        throw InputError({path, lines.back().line},
                         fmt::format("the map has {} rows and its header says {}", rows.size(), size.height));
    Level level(size);
    for (int y = 0; y < size.height; ++y) {
        if (rows[y].text.size() != size.width)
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
                       levelRows(level, "@@.."));
}

} // namespace warren
