#include "core/yaml/writing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/io/text.h"
#include "core/language/mapping.h"
#include <algorithm>
#include <cctype>

namespace warren {
namespace {

constexpr std::size_t kLongestFlow = 100;

bool isControl(unsigned char c)
{
    return c < ' ' || c == 0x7f;
}

bool canBePlain(std::string_view text, bool inFlow)
{
    if (text.empty() || text == "null" || text == "Null" || text == "NULL" || text == "..." ||
        text.ends_with(' ') || text.ends_with(':'))
        return false;
    const bool negative = text.size() > 1 && text[0] == '-' &&
                          (std::isdigit(static_cast<unsigned char>(text[1])) || text[1] == '$');
    if (!negative && text.find_first_of("-?:,[]{}#&*!|>'\"%@`~ ") == 0)
        return false;
    return text.find(": ") == std::string_view::npos && text.find(" #") == std::string_view::npos &&
           (!inFlow || text.find_first_of(",[]{}?:") == std::string_view::npos) &&
           std::ranges::none_of(text, isControl);
}

std::string scalarYaml(const std::string& text, bool inFlow, bool wasQuoted = false)
{
    const bool wouldBeNoText =
        wasQuoted && (parseNumber(text) || lowerCase(text) == "true" || lowerCase(text) == "false");
    if (canBePlain(text, inFlow) && !wouldBeNoText)
        return text;
    std::string quoted = "\"";
    for (const char c : text) {
        if (c == '\n')
            quoted += "\\n";
        else if (isControl(c))
            quoted += fmt::format("\\x{:02x}", c);
        else
            quoted += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
    }
    return quoted + '"';
}

bool isRows(const Node& value)
{
    const std::string& text = value.text;
    return text.ends_with('\n') && text.front() > ' ' &&
           std::ranges::none_of(text, [](char c) { return c != '\n' && isControl(c); });
}

/// Rules, species and lists of changes read best with a line for each part.
bool wantsLines(const Node& value)
{
    if (value.items.empty())
        return isRows(value);
    const bool wasBlock = value.file && !value.flow;
    const bool isTrait = value.find("value") != nullptr;
    return wasBlock || value.find("do") || value.find("name") || value.find("use") || value.key == "traits" ||
           (value.isList() && value.key == "start") || std::ranges::any_of(value.items, wantsLines) ||
           (!isTrait && flowYaml(value).size() > kLongestFlow);
}

std::string linesOf(const Node& value, int indent)
{
    const std::string lineStart = "\n" + std::string(indent, ' ');
    std::string lines;
    for (const Node& item : value.items)
        lines += lineStart + (value.isMap() ? scalarYaml(item.key, false) + ":" + yamlAfterKey(item, indent)
                                            : "-" + yamlAfterDash(item, indent));
    for (std::size_t from = 0; from < value.text.size();) {
        const std::size_t to = value.text.find('\n', from);
        lines += to == from ? "\n" : lineStart + value.text.substr(from, to - from);
        from = to + 1;
    }
    return lines;
}

} // namespace

std::string flowYaml(const Node& value)
{
    if (value.isScalar())
        return scalarYaml(value.text, true, value.quoted);
    if (value.isEmpty())
        return "~";
    std::vector<std::string> items;
    items.reserve(value.items.size());
    for (const Node& item : value.items)
        items.push_back((value.isMap() ? scalarYaml(item.key, true) + ": " : "") + flowYaml(item));
    return value.isMap() ? fmt::format("{{{}}}", fmt::join(items, ", "))
                         : fmt::format("[{}]", fmt::join(items, ", "));
}

std::string yamlAfterKey(const Node& value, int indent)
{
    if (wantsLines(value))
        return (value.isScalar() ? " |" : "") + linesOf(value, indent + 2);
    if (value.isEmpty())
        return {};
    return " " + (value.isScalar() ? scalarYaml(value.text, false, value.quoted) : flowYaml(value));
}

std::string yamlAfterDash(const Node& value, int indent)
{
    if (value.isEmpty())
        return " ~";
    const std::string yaml = yamlAfterKey(value, indent);
    return yaml.starts_with('\n') ? yaml.substr(indent + 2) : yaml;
}

std::string documentYaml(const Node& value)
{
    return value.items.empty() ? flowYaml(value) : linesOf(value, 0).substr(1);
}

Node numberNode(double number)
{
    return Node::scalar(fmt::format("{}", number));
}

} // namespace warren
