#include "core/language/sentence.h"

#include "core/language/mapping.h"
#include "core/language/visit.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>
#include <set>

namespace warren {
namespace {

/// What filling in the table's sentences gives, and what one would say.
constexpr auto kIdioms = std::to_array<std::pair<std::string_view, std::string_view>>({
    {" 1 ticks", " 1 tick"},
    {"there is at most 0 ", "there is no "},
    {"turn target", "turn to it"},
    {"turn side", "turn to a side"},
    {"turn any", "turn at random"},
    {"gain -", "lose "},
    {"cell left", "cell to the left"},
    {"cell right", "cell to the right"},
    {" 1 places", " 1 place"},
    {" in room", " in a room"},
    {" in corridor", " in a corridor"},
    {" in dead_end", " in a dead end"},
    {" has free", " is free"},
    {" has open", " is open"},
    {" has bare", " is bare"},
    {" has passable", " is passable"},
    {" has diggable", " is diggable"},
});

std::string stepsPhrase(const Node& steps, std::string_view forwards, std::string_view backwards)
{
    if (steps.text.starts_with('-'))
        return fmt::format("{} {}", steps.text.substr(1), backwards);
    return fmt::format("{} {}", steps.text, forwards);
}

std::string offsetPhrase(const Node& value)
{
    if (value.items.size() != 2)
        return value.text == "back" ? "behind" : value.text;
    std::vector<std::string> parts;
    if (value.items[0].text != "0")
        parts.push_back(stepsPhrase(value.items[0], "ahead", "behind"));
    if (value.items[1].text != "0")
        parts.push_back(stepsPhrase(value.items[1], "right", "left"));
    return parts.empty() ? "here" : fmt::to_string(fmt::join(parts, " and "));
}

std::string numberPhrase(const Node& value, const Key& key)
{
    const std::optional<double> number = parseNumber(value.text);
    if (key.unit == Unit::Chance && number)
        return fmt::format("{:g}%", *number * 100);
    return value.text;
}

std::string rangePhrase(const Node& value)
{
    if (!value.isMap())
        return value.text;
    if (!value.find("max"))
        return "at least " + value["min"].text;
    if (!value.find("min"))
        return "at most " + value["max"].text;
    return fmt::format("{} to {}", value["min"].text, value["max"].text);
}

std::string listPhrase(const Node& value, const Key& key)
{
    std::vector<std::string> parts;
    for (const Node& item : value.each()) {
        const Form* form = formOfItem(key, item);
        parts.push_back(form            ? phraseOf(item, *form)
                        : item.isList() ? "(" + listPhrase(item, key) + ")"
                                        : item.text);
    }
    const bool alternatives = key.name == "any" || key.type == Type::Things || key.type == Type::Terrain ||
                              key.type == Type::Life || key.type == Type::Vaults;
    return fmt::to_string(fmt::join(parts, alternatives ? " or " : key.type == Type::Tests ? " and " : ", "));
}

/// The size of what it changes.
std::string picturePhrase(const Node& value)
{
    const auto rows = value.isEmpty() ? std::vector<std::string>() : rowsOf(value, "picture");
    std::set<std::size_t> across;
    std::set<std::size_t> down;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; (x = rows[y].find_first_not_of("?@", x)) != std::string::npos; ++x) {
            across.insert(x);
            down.insert(y);
        }
    }
    const auto extent = [](const auto& all) { return all.empty() ? 0 : *all.rbegin() - *all.begin() + 1; };
    return fmt::format("{}x{}", extent(across), extent(down));
}

std::string propertiesPhrase(const Node& value)
{
    std::vector<std::string> parts;
    parts.reserve(value.items.size());
    for (const Node& item : value.items)
        parts.push_back(item.key + ' ' + item.text);
    return fmt::to_string(fmt::join(parts, " and "));
}

std::string valuePhrase(const Node& value, const Key& key)
{
    switch (key.type) {
    case Type::Flag:
    case Type::Pattern: return {};
    case Type::Picture: return picturePhrase(value);
    case Type::Properties: return propertiesPhrase(value);
    case Type::Offset: return offsetPhrase(value);
    case Type::Number: return numberPhrase(value, key);
    case Type::Range:
    case Type::Bounds: return rangePhrase(value);
    default: return listPhrase(value, key);
    }
}

/// Whether a value is written and says more than its default.
bool saysSomething(const Node& value, const Key& key)
{
    if (key.type == Type::Flag)
        return value.isScalar() && flagOf(value, key.name) != flagOf(key.fallback, key.name);
    return !value.each().empty();
}

/// Takes `rest` up to its closing bracket. Nothing if one of that part's own keys is not written.
std::optional<std::string> expand(std::string_view& rest, const Node& node, const Form& form, bool optional)
{
    std::string words;
    bool complete = true;
    while (!rest.empty()) {
        const char sign = rest.front();
        rest.remove_prefix(1);
        if (sign == ']')
            break;
        if (sign == '[') {
            words += expand(rest, node, form, true).value_or("");
        } else if (sign == '{') {
            const Key& key = form[rest.substr(0, rest.find('}'))];
            rest.remove_prefix(key.name.size() + 1);
            const Node& value = node[key.name];
            complete &= !optional || saysSomething(value, key);
            words += valuePhrase(value.isEmpty() ? key.fallback : value, key);
        } else {
            words += sign;
        }
    }
    return complete ? std::optional(words) : std::nullopt;
}

} // namespace

std::string phraseOf(const Node& node, const Form& form)
{
    std::string_view rest = form.sentence;
    std::string phrase = expand(rest, node, form, false).value_or("");
    for (const auto& [stiff, natural] : kIdioms)
        for (std::size_t at = phrase.find(stiff); at != std::string::npos; at = phrase.find(stiff, at + 1))
            phrase.replace(at, stiff.size(), natural);
    return phrase;
}

std::string sentenceOf(const Node& node, const Form& form)
{
    std::string sentence = phraseOf(node, form) + ".";
    sentence[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence[0])));
    return sentence;
}

} // namespace warren
