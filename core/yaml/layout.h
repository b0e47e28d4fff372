// Where the values of a YAML text begin and end, which the parser does not tell.
#pragma once

#include "core/language/node.h"

#include <string>

namespace warren {

struct TextSpan {
    std::size_t from = 0;
    std::size_t to = 0;
};

/// A list or a map with a line for each item.
inline bool isBlock(const Node& node)
{
    return !node.items.empty() && !node.flow;
}

/// The text has no byte order mark, and ends with a line ending. Positions are byte offsets.
class YamlLayout {
public:
    explicit YamlLayout(std::string_view text) : text_(text) {}

    std::size_t lineStart(std::size_t at) const;
    /// Before the \r\n or \n.
    std::size_t lineEnd(std::size_t at) const;
    std::size_t nextLine(std::size_t at) const;
    int column(std::size_t at) const { return static_cast<int>(at - lineStart(at)); }
    /// Past any white space and comments.
    std::size_t nextToken(std::size_t at) const;
    std::string_view slice(TextSpan span) const { return text_.substr(span.from, span.to - span.from); }
    bool isBlank(TextSpan span) const;
    /// Whether it is a scalar under | or >.
    bool isRows(const Node& value) const;

    /// Just past a value's last character.
    std::size_t end(const Node& value) const;
    std::size_t endOfKey(const Node& entry) const;
    /// Just past the colon, if there is one.
    std::size_t afterColon(const Node& entry) const;
    /// Of its key or its dash, or else of the item itself.
    std::size_t start(const Node& parent, int index) const;
    /// The whole lines of an item of a block list, with the comments just above it and those indented below.
    TextSpan lines(const Node& list, int index) const;

private:
    std::size_t endOfScalar(std::size_t from, std::string_view value) const;
    std::size_t endOfRows(std::size_t header, std::string_view value) const;
    /// The column of the first character of the line that starts here, or -1 if it is blank.
    int indentOf(std::size_t line) const;
    std::size_t endOfLines(const Node& list, int index) const;

    std::string_view text_;
};

} // namespace warren
