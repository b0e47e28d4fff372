#include "core/language/mapping.h"
#include "core/io/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <limits>

namespace warren {
namespace {

constexpr std::size_t kLongestName = 200;

[[noreturn]] void failWithoutValue(const Node& node, std::string_view key)
{
    node.fail(fmt::format("'{}' has no value; put one that starts with # or is ~ or null in quotes", key));
}

[[noreturn]] void failAsUnknownKey(const Node& item, const Form& form)
{
    if (item.isEmpty() && std::ranges::count(item.key, ')') > std::ranges::count(item.key, '('))
        item.failAtKey("inside {} or [], an expression with a comma needs quotes, as in \"min($a, 1)\"");
    if (item.isEmpty() && parseNumber(item.key))
        item.failAtKey(fmt::format("'{}' stands alone after a comma; write decimals with a point", item.key));
    if (item.isEmpty() && item.key.find(':') != std::string::npos)
        item.failAtKey(fmt::format("'{:.40}' needs a space after its colon", item.key));
    std::vector<std::string> names;
    names.reserve(form.keys.size());
    for (const Key& key : form.keys)
        names.emplace_back(key.name);
    for (const Type type : {Type::Tests, Type::Actions, Type::Changes})
        if (wordOf(Node::scalar(std::string(form.name())), type) == &form &&
            wordOf(Node::scalar(item.key), type))
            item.failAtKey(fmt::format("'{}' and '{}' each need an item of their own in the list",
                                       form.name(), item.key));
    item.failAtKey(unknownName("key", item.key, names));
}

bool mayBeEmpty(const Key& key, const Form& form)
{
    constexpr std::array kCollections{
        Type::Names,   Type::Text,   Type::Legend,     Type::Tests,      Type::Changes,     Type::Sections,
        Type::Rules,   Type::Traits, Type::Files,      Type::Markers,    Type::TraitValues, Type::Memory,
        Type::Entries, Type::Signs,  Type::Properties, Type::FloorSeeds, Type::Palette};
    const bool standsAlone =
        &key == &form.keys.front() && wordOf(Node::scalar(std::string(key.name)), Type::Actions) == &form;
    return !key.required &&
           (standsAlone || key.type == Type::Nothing || std::ranges::count(kCollections, key.type) > 0);
}

} // namespace

std::optional<double> parseNumber(std::string_view text)
{
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number))
        return std::nullopt;
    return number;
}

bool varies(const Node& node, const Key& key, const Scope& scope)
{
    return node.isScalar() && !parseNumber(node.text) && expressionOf(node, key.name, scope).varies();
}

double realOf(const Node& node, const Key& key, const Scope& scope)
{
    if (node.isList() || node.isMap())
        node.fail(fmt::format("'{}' takes a single number", key.name));
    const bool whole = key.unit == Unit::Whole || key.unit == Unit::Ticks;
    std::optional<double> value = parseNumber(textOf(node, key.name));
    const bool plain = value.has_value();
    if (!plain) {
        const Expression expression = expressionOf(node, key.name, scope);
        if (expression.varies() && !scope.mayVary)
            node.fail(fmt::format(
                "'{}' cannot vary here, so it takes only numbers and traits that are not inherited",
                key.name));
        if (!expression.isKnown || expression.varies())
            value = std::clamp(expression.isKnown ? realFrom(expression.most) : 1.0, key.min, key.max);
        else
            value = realFrom(expression.most);
    }
    if (plain && whole && *value != std::round(*value))
        node.fail(fmt::format("'{}' takes a whole number, not {}", key.name, *value));
    const double result = whole ? std::round(*value) : *value;
    if (std::isnan(result) || result < key.min || result > key.max)
        node.fail(fmt::format("'{}' has to be from {} to {}, {} {}", key.name, key.min, key.max,
                              plain ? "not" : "but " + node.text + " is", result));
    return result;
}

std::int32_t numberOf(const Node& node, const Key& key, const Scope& scope)
{
    const double scale = key.unit == Unit::Energy ? kEnergyUnit : key.unit == Unit::Chance ? kCertain : 1;
    const double value = realOf(node, key, scope);
    const auto number = static_cast<std::int32_t>(std::llround(value * scale));
    if (number == 0 && value != 0 && parseNumber(node.text))
        node.fail(
            fmt::format("'{}' is counted in steps of {}, so {} would be 0", key.name, 1 / scale, value));
    return number;
}

Range rangeOf(const Node& node, const Key& key, const Scope& scope)
{
    const bool bounds = key.type == Type::Bounds;
    if (node.isScalar() && !bounds) {
        const std::int32_t number = numberOf(node, key, scope);
        return {number, number};
    }
    if (!node.isMap() || node.items.empty())
        node.fail(fmt::format("'{}' takes {}", key.name,
                              bounds ? "{min: N}, {max: N} or both" : "a number or {min: N, max: N}"));
    static const Form ends{"", {Key("min", Type::Number, ""), Key("max", Type::Number, "")}};
    const Mapping mapping(node, ends);
    if (!bounds && !(mapping.has("min") && mapping.has("max")))
        node.fail(fmt::format("'{}' needs both min and max", key.name));
    using Limits = std::numeric_limits<std::int32_t>;
    Range range{key.min < 0 ? Limits::min() : 0, Limits::max()};
    if (mapping.has("min"))
        range.min = numberOf(node["min"], key, scope);
    if (mapping.has("max"))
        range.max = numberOf(node["max"], key, scope);
    if (range.min > range.max && !scope.open && !varies(node["min"], key, scope) &&
        !varies(node["max"], key, scope))
        node.fail(fmt::format("the min of '{}' is above its max", key.name));
    return range;
}

const std::string& textOf(const Node& node, std::string_view key)
{
    if (node.isEmpty())
        failWithoutValue(node, key);
    if (!node.isScalar())
        node.fail(fmt::format("'{}' takes a single value, not a {}", key, node.isList() ? "list" : "map"));
    return node.text;
}

const std::string& nameOf(const Node& node, std::string_view key)
{
    const std::string& name = textOf(node, key);
    if (name.empty())
        node.fail(fmt::format("'{}' is empty; put a sign such as | or ! in quotes", key));
    if (name.size() > kLongestName || std::ranges::any_of(name, [](unsigned char c) { return c < ' '; }))
        node.fail(fmt::format("'{}' takes a name of 1 to {} characters on one line", key, kLongestName));
    return name;
}

bool flagOf(const Node& node, std::string_view key)
{
    std::string word = textOf(node, key);
    std::ranges::transform(word, word.begin(), [](unsigned char c) { return c < 128 ? std::tolower(c) : c; });
    if (word == "true" || word == "yes" || word == "on")
        return true;
    if (word != "false" && word != "no" && word != "off")
        node.fail(fmt::format("'{}' takes true or false, not '{:.40}'", key, node.text));
    return false;
}

std::uint32_t colorOf(const Node& node)
{
    const std::string& text = textOf(node, "color");
    std::uint32_t color = 0;
    if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], &text[7], color, 16).ptr != &text[7])
        node.fail(fmt::format("'color' takes \"#rrggbb\" in quotes, not '{:.40}'", text));
    return color;
}

Offset offsetOf(const Node& node, const Scope& scope)
{
    const Key steps = Key(node.key.empty() ? std::string_view("a cell") : node.key, Type::Number, "")
                          .whole(-kMaxReach, kMaxReach);
    if (node.isList() && node.items.size() == 2)
        return {numberOf(node.items[0], steps, scope), numberOf(node.items[1], steps, scope)};
    for (const Node& item : node.items)
        if (item.isScalar())
            varies(item, steps, scope); // Tells of a comma that has cut an expression in two.
    if (!node.isScalar())
        node.fail("a cell is here, ahead, left, right, back, or [steps ahead, steps to the right]");
    std::vector<std::string> names;
    for (const NamedOffset& named : namedOffsets()) {
        if (named.name == node.text)
            return named.offset;
        names.emplace_back(named.name);
    }
    node.fail(unknownName("cell", node.text, names));
}

std::vector<std::string> rowsOf(const Node& node, std::string_view key)
{
    constexpr std::string_view kSpace = " \t\r\n";
    std::vector<std::string> rows;
    for (const Node& part : node.each()) {
        const std::string& text = textOf(part, key);
        for (std::size_t from = text.find_first_not_of(kSpace); from != std::string::npos;) {
            const std::size_t to = text.find_first_of(kSpace, from);
            rows.push_back(text.substr(from, to - from));
            if (rows.back().size() != rows.front().size())
                part.fail(fmt::format("row {} of the {} has {} characters, but the first has {}", rows.size(),
                                      key, rows.back().size(), rows.front().size()));
            from = text.find_first_not_of(kSpace, to);
        }
    }
    if (rows.empty())
        node.fail(
            fmt::format("the {} has no rows; write | after the colon and indent the rows below it", key));
    return rows;
}

std::span<const Node> entriesOf(const Node& node, std::string_view key)
{
    if (!node.isMap() && !node.isEmpty())
        node.fail(fmt::format("'{}' takes names with values, as in {{name: value}}", key));
    return node.items;
}

const Word& checkedWordOf(const Node& node, Type type)
{
    if (const Word* word = wordOf(node, type))
        return *word;
    const std::string_view role = type == Type::Tests     ? "test"
                                  : type == Type::Target  ? "target"
                                  : type == Type::Actions ? "action"
                                                          : "change";
    std::vector<std::string> names;
    for (const Form& word : wordsOf(type))
        names.emplace_back(word.name());
    if (node.isScalar())
        node.fail(unknownName(role, node.text, names));
    if (node.isMap() && !node.items.empty())
        node.items.front().failAtKey(unknownName(role, node.items.front().key, names));
    node.fail(fmt::format("one {} belongs here: {}", role, fmt::join(names, ", ")));
}

Mapping::Mapping(const Node& node, const Form& form, Scope scope) : node_(node), form_(form), scope_(scope)
{
    const bool bareWord = node.isScalar() && node.text == form.name();
    if (!node.isMap() && !bareWord)
        node.fail(fmt::format("keys with values belong here, such as '{}: ...'", form.name()));
    for (const Node& item : node.items) {
        const Key* key = form.find(item.key);
        if (!key)
            failAsUnknownKey(item, form);
        if (item.isEmpty() && !mayBeEmpty(*key, form))
            failWithoutValue(item, item.key);
    }
    for (const Key& key : form.keys)
        if (key.required && !has(key.name))
            node.fail(bareWord ? fmt::format("'{0}' needs a value, as in {{{0}: {1}}}", key.name,
                                             key.example.empty() ? "NAME" : key.example)
                               : fmt::format("the key '{}' is missing", key.name));
}

void Mapping::checkKind(Kind kind) const
{
    for (const Key& key : form_.keys) {
        const Node* written = node_.isScalar() && node_.text == key.name ? &node_ : node_.find(key.name);
        if (!written || !key.only || key.only == kind)
            continue;
        const std::string cause = fmt::format("'{}' is only for {}", key.name,
                                              kind == Kind::Plant ? "creatures, and this is a plant"
                                                                  : "plants, and this is a creature");
        if (written == &node_)
            node_.fail(cause);
        written->failAtKey(cause);
    }
}

const Node& Mapping::operator[](std::string_view key) const
{
    return has(key) ? node_[key] : form_[key].fallback;
}

std::int32_t Mapping::number(std::string_view key) const
{
    const Node& value = (*this)[key];
    return value.isEmpty() ? 0 : numberOf(value, form_[key], scope_);
}

Range Mapping::range(std::string_view key) const
{
    const Node& value = (*this)[key];
    return value.isEmpty() ? Range{} : rangeOf(value, form_[key], scope_);
}

int Mapping::choice(std::string_view key) const
{
    const Node& value = (*this)[key];
    const std::vector<std::string>& choices = form_[key].choices;
    const auto found = std::ranges::find(choices, textOf(value, key));
    if (found == choices.end())
        value.fail(fmt::format("{} ('{}' takes {})",
                               isNearOneOf(value.text, choices)
                                   ? unknownName("choice", value.text, choices)
                                   : fmt::format("unknown choice '{:.40}'", value.text),
                               key, fmt::join(choices, ", ")));
    return static_cast<int>(found - choices.begin());
}

std::string Mapping::text(std::string_view key) const
{
    const Node& value = (*this)[key];
    if (value.isEmpty())
        return {};
    const std::string& text = form_[key].type == Type::Text ? textOf(value, key) : nameOf(value, key);
    return form_[key].type == Type::Text ? text.substr(0, text.find_last_not_of(" \n") + 1) : text;
}

} // namespace warren
