#include "core/yaml/layout.h"

#include "core/yaml/reading.h"

#include <algorithm>

namespace warren {
namespace {

constexpr std::string_view kWhiteSpace = " \t\r\n";

} // namespace

std::size_t YamlLayout::lineStart(std::size_t at) const
{
    return at == 0 ? 0 : text_.rfind('\n', at - 1) + 1;
}

std::size_t YamlLayout::lineEnd(std::size_t at) const
{
    return std::min(text_.find_first_of("\r\n", at), text_.size());
}

std::size_t YamlLayout::nextLine(std::size_t at) const
{
    return std::min(text_.find('\n', at), text_.size() - 1) + 1;
}

std::size_t YamlLayout::nextToken(std::size_t at) const
{
    for (at = text_.find_first_not_of(kWhiteSpace, at); at < text_.size() && text_[at] == '#';)
        at = text_.find_first_not_of(kWhiteSpace, lineEnd(at));
    return std::min(at, text_.size() - 1);
}

bool YamlLayout::isBlank(TextSpan span) const
{
    return slice(span).find_first_not_of(kWhiteSpace) == std::string_view::npos;
}

bool YamlLayout::isRows(const Node& value) const
{
    return value.isScalar() && (text_[value.spot.offset] == '|' || text_[value.spot.offset] == '>');
}

int YamlLayout::indentOf(std::size_t line) const
{
    const std::size_t first = text_.find_first_not_of(" \t", line);
    return first >= lineEnd(line) ? -1 : static_cast<int>(first - line);
}

std::size_t YamlLayout::endOfScalar(std::size_t from, std::string_view value) const
{
    if (text_[from] == '"' || text_[from] == '\'')
        return endOfQuoted(text_, from);
    if (text_[from] == '|' || text_[from] == '>')
        return endOfRows(from, value);
    // A plain scalar is its text, with any white space between the words.
    for (const char c : value)
        if (kWhiteSpace.find(c) == std::string_view::npos)
            from = std::min(text_.find_first_not_of(kWhiteSpace, from), text_.size() - 1) + 1;
    return from;
}

std::size_t YamlLayout::endOfRows(std::size_t header, std::string_view value) const
{
    if (value.find_first_not_of(kWhiteSpace) == std::string_view::npos)
        return text_.find_first_of(kWhiteSpace, header);
    std::size_t at = nextLine(header);
    for (const char c : value)
        if (kWhiteSpace.find(c) == std::string_view::npos)
            at = std::min(text_.find_first_not_of(kWhiteSpace, at), text_.size() - 1) + 1;
    return lineEnd(at);
}

std::size_t YamlLayout::end(const Node& value) const
{
    const std::size_t from = value.spot.offset;
    if (value.isEmpty()) {
        const std::size_t colon = value.keySpot.line > 0 ? afterColon(value) : from;
        const std::size_t word = text_.find_first_not_of(' ', colon);
        for (const std::string_view nothing : {"~", "null", "Null", "NULL"})
            if (text_.substr(word).starts_with(nothing))
                return word + nothing.size();
        return colon;
    }
    if (value.isScalar())
        return endOfScalar(from, value.text);
    const std::size_t last = value.items.empty() ? from + 1 : end(value.items.back());
    if (!value.flow || text_[from] != (value.isMap() ? '{' : '['))
        return last;
    const std::size_t after = nextToken(last);
    return (text_[after] == ',' ? nextToken(after + 1) : after) + 1;
}

std::size_t YamlLayout::endOfKey(const Node& entry) const
{
    return endOfScalar(entry.keySpot.offset, entry.key);
}

std::size_t YamlLayout::afterColon(const Node& entry) const
{
    const std::size_t colon = nextToken(endOfKey(entry));
    return text_[colon] == ':' ? colon + 1 : endOfKey(entry);
}

std::size_t YamlLayout::start(const Node& parent, int index) const
{
    const Node& item = parent.items[index];
    if (parent.isMap())
        return item.keySpot.offset;
    if (parent.flow)
        return item.spot.offset;
    return index == 0 ? parent.spot.offset : nextToken(end(parent.items[index - 1]));
}

std::size_t YamlLayout::endOfLines(const Node& list, int index) const
{
    const int indent = column(list.spot.offset);
    std::size_t to = nextLine(end(list.items[index]));
    while (to < text_.size() && indentOf(to) > indent && text_[to + indentOf(to)] == '#')
        to = nextLine(to);
    return to;
}

TextSpan YamlLayout::lines(const Node& list, int index) const
{
    const std::size_t limit = index == 0 ? 0 : endOfLines(list, index - 1);
    std::size_t from = lineStart(start(list, index));
    while (from > limit) {
        const std::size_t above = lineStart(from - 1);
        if (indentOf(above) < 0 || text_[above + indentOf(above)] != '#')
            break;
        from = above;
    }
    return {from, endOfLines(list, index)};
}

} // namespace warren
