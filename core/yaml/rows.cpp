#include "core/yaml/rows.h"

#include "core/io/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace warren {
namespace {

std::size_t indentOf(std::string_view line)
{
    return line.find_first_not_of(' ');
}

/// What follows the key on its line, and the lines that stand further in.
std::vector<std::string_view> valueLines(std::span<const std::string_view> lines, std::size_t column,
                                         std::size_t keyLength)
{
    std::vector<std::string_view> value{trimmed(lines.front().substr(column + keyLength))};
    for (const std::string_view line : lines.subspan(1)) {
        if (indentOf(line) <= column)
            break;
        value.push_back(trimmed(line));
    }
    std::erase(value, "");
    return value;
}

/// Whether a value without | would lose a row or run its rows together, or could not be read at all.
bool needsBar(std::string_view key, std::span<const std::string_view> lines)
{
    const auto isComment = [](std::string_view line) { return line.starts_with('#'); };
    const auto first = std::ranges::find_if_not(lines, isComment);
    const std::string_view value = first == lines.end() ? "" : *first;
    if (value.find_first_of("|\"'[{") == 0 || value.starts_with("- ") || value.ends_with(':') ||
        value.substr(0, value.find(" #")).find(": ") != std::string_view::npos)
        return false;
    if (key == "level") {
        const auto isRow = [](std::string_view line) {
            return line.size() > 2 && line.find_first_not_of("#.+X ") == std::string_view::npos;
        };
        return std::ranges::count_if(lines, isRow) > 1;
    }
    if (value.starts_with('>'))
        return false; // Folded rows keep their # signs, and spaces part them as well as lines do.
    if (value.find_first_of("%@&*!") == 0)
        return true;
    const std::size_t width = std::min(value.find(' '), value.size());
    return std::ranges::any_of(lines, [&](std::string_view line) {
        const std::vector<std::string_view> words = wordsIn(line);
        const auto lost = std::ranges::find_if(words, isComment);
        const auto isRow = [&](std::string_view word) { return word.size() == width; };
        return lost != words.end() &&
               (std::all_of(lost, words.end(), isRow) || (words.size() == 1 && line.size() > 1));
    });
}

} // namespace

void checkRowsHaveBars(std::string_view yaml, const std::string& path)
{
    std::string converted;
    const std::string text = withUnixLineEnds(utf8Of(yaml, converted));
    const std::vector<std::string_view> lines = split(text, '\n');
    for (std::size_t number = 0; number < lines.size(); ++number) {
        const std::size_t column = std::min(lines[number].find_first_not_of(" -"), lines[number].size());
        const std::string_view entry = lines[number].substr(column);
        const std::string_view key = entry.substr(0, entry.find(':'));
        if (key == entry || (key != "pattern" && key != "sprite" && key != "level"))
            continue;
        const std::vector<std::string_view> value =
            valueLines(std::span(lines).subspan(number), column, key.size() + 1);
        if (needsBar(key, value))
            throw InputError({path, static_cast<int>(number) + 1, static_cast<int>(column) + 1},
                             fmt::format("write '{}: |' and indent the rows below it; without the |, YAML "
                                         "takes a row that starts with # for a comment",
                                         key));
        number += value.empty() ? 0 : value.size() - 1;
    }
}

} // namespace warren
