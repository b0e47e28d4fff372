#include "core/formats/level_rows.h"

#include "core/io/text.h"
#include "core/world/level.h"

#include <fmt/format.h>

namespace warren {
namespace {

std::string_view withoutTrailingSpace(std::string_view row)
{
    while (!row.empty()) {
        std::size_t start = row.size() - 1;
        while (start > 0 && (row[start] & 0xC0) == 0x80)
            --start;
        if (std::string_view last = row.substr(start); !isSpace(takeCharacter(last)))
            break;
        row = row.substr(0, start);
    }
    return row;
}

} // namespace

std::vector<TextRow> textRowsOf(std::string_view text, const std::string& path)
{
    constexpr int kMaxLines = 2 * kMaxSide; // Leaves room for a header and blank lines.
    if (text.find('\0') != std::string_view::npos)
        throw InputError({path}, "this is not text or a PNG picture; UTF-16 needs its byte order mark");
    const char lineEnd = text.find('\n') != std::string_view::npos ? '\n' : '\r';
    std::vector<TextRow> rows;
    int line = 0;
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
        if (++line > kMaxLines)
            throw InputError({path, line}, fmt::format("a level has at most {} rows", kMaxSide));
        end = text.find(lineEnd);
        if (const std::string_view row = withoutTrailingSpace(text.substr(0, end));
            !row.empty() || !rows.empty())
            rows.push_back({line, row});
    }
    if (rows.empty())
        throw InputError({path}, "the level is empty");
    while (rows.back().text.empty())
        rows.pop_back();
    return rows;
}

std::string firstCharacterOf(std::string_view text)
{
    std::string_view rest = text;
    const char32_t character = takeCharacter(rest);
    if (isVisible(character))
        return fmt::format("'{}'", validUtf8(text.substr(0, text.size() - rest.size())));
    return fmt::format("the character U+{:04X}", static_cast<std::uint32_t>(character));
}

} // namespace warren
