#include "core/language/sentence.h"

#include "core/language/mapping.h"
#include "core/language/phrases/numbers.h"
#include "core/language/phrases/things.h"
#include "core/language/visit.h"

#include <fmt/format.h>

#include <cctype>
#include <set>

namespace warren {
namespace {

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
    return seriesOf(std::move(parts), "and");
}

/// A point, an area or a list of areas.
std::string figuresPhrase(const Node& value)
{
    std::string figures = value.text == "centre" ? "the centre" : value.text;
    for (const Node& item : value.items)
        figures += (figures.empty() ? "" : ", ") +
                   (item.isList() ? '(' + figuresPhrase(item) + ')' : figuresPhrase(item));
    return figures;
}

/// Says once what is done several times running, be it one action or a pair.
std::vector<std::string> withoutRepeats(std::span<const std::string> actions)
{
    std::vector<std::string> said;
    while (!actions.empty()) {
        const std::size_t length = actions.size() >= 4 && actions[0] != actions[1] &&
                                           std::ranges::equal(actions.first(2), actions.subspan(2, 2))
                                       ? 2
                                       : 1;
        std::size_t times = 1;
        while ((times + 1) * length <= actions.size() &&
               std::ranges::equal(actions.first(length), actions.subspan(times * length, length)))
            ++times;
        said.push_back(actions[0] + (length == 2 ? " and " + actions[1] : ""));
        if (times > 1)
            said.back() += fmt::format("{} {}", length == 2 ? "," : "",
                                       times == 2 ? "twice" : fmt::format("{} times", times));
        actions = actions.subspan(times * length);
    }
    return said;
}

/// Whether a value is written and says more than its default.
bool saysSomething(const Node& value, const Key& key)
{
    if (key.type == Type::Flag)
        return value.isScalar() && flagOf(value, key.name) != flagOf(key.fallback, key.name);
    return !value.each().empty();
}

/// Fills in the sentence of one form.
class Phrasing {
public:
    /// `target` is that of the rule which an action is in.
    Phrasing(const Node& node, const Form& form, const Scope& scope, const Node* target = nullptr,
             Stance stance = {})
        : node_(node), form_(form), scope_(scope), target_(target ? target : node.find("target")),
          stance_(stance)
    {
    }

    std::string phrase()
    {
        std::string_view rest = form_.sentence;
        const std::string words = choiceIn(rest).words;
        return stance_.negated && !saidNot_ ? "it is not so that " + words : words;
    }

private:
    struct Part {
        std::string words;
        bool isThere = true;
    };

    /// Takes `rest` up to the next bar or closing bracket.
    Part choiceIn(std::string_view& rest)
    {
        const auto takeUpTo = [&](char end) {
            const std::string_view taken = rest.substr(0, rest.find(end));
            rest.remove_prefix(taken.size() + 1);
            return taken;
        };
        Part whole;
        while (!rest.empty() && rest.front() != '|' && rest.front() != ']') {
            const char sign = rest.front();
            rest.remove_prefix(1);
            if (sign == '[') {
                whole.words += firstChoiceIn(rest);
            } else if (sign == '<') {
                const std::array choices{takeUpTo('|'), takeUpTo('>')};
                whole.words += choices[sayNot() ? 1 : 0];
            } else if (sign == '{') {
                const Part part = placeholder(takeUpTo('}'));
                whole = {whole.words + part.words, whole.isThere && part.isThere};
            } else {
                whole.words += sign;
            }
        }
        return whole;
    }

    /// Takes `rest` past its closing bracket.
    std::string firstChoiceIn(std::string_view& rest)
    {
        std::optional<std::string> chosen;
        for (bool goesOn = true; goesOn; rest.remove_prefix(1)) {
            if (Part part = choiceIn(rest); part.isThere && !chosen)
                chosen = std::move(part.words);
            goesOn = rest.at(0) == '|';
        }
        return chosen.value_or("");
    }

    /// Whether to, which the caller then has to do.
    bool sayNot() { return saidNot_ = stance_.negated; }

    const Node& valueOf(const Key& key) const
    {
        return node_[key.name].isEmpty() ? key.fallback : node_[key.name];
    }

    Part placeholder(std::string_view text)
    {
        const std::string_view name = text.substr(0, text.find(' '));
        const std::string_view style = text.substr(std::min(name.size() + 1, text.size()));
        if (name == "it" || name == "its")
            return {!stance_.ofTarget ? std::string(name) : name == "it" ? "the target" : "the target's"};
        if (name == "there")
            return place();
        if (name == "aimed")
            return {{}, target_ != nullptr};
        if (name == "quarry")
            return {"it", hasLivingTarget() && node_["at"].isEmpty()};
        if (const std::size_t sign = name.find('='); sign != std::string_view::npos)
            return {{}, valueOf(form_[name.substr(0, sign)]).text == name.substr(sign + 1)};
        if (const std::size_t dots = name.find(".."); dots != std::string_view::npos)
            return limits(name.substr(0, dots), form_[name.substr(dots + 2)], style);
        if (name.starts_with('-')) {
            const Key& key = form_[name.substr(1)];
            const std::string& number = valueOf(key).text;
            if (parseNumber(number).value_or(0) >= 0)
                return {{}, false};
            return {numberPhrase(Node::scalar(number.substr(1)), key, style, scope_)};
        }
        const Key& key = form_[name];
        return {valuePhrase(valueOf(key), key, style), saysSomething(node_[name], key)};
    }

    Part limits(std::string_view least, const Key& most, std::string_view unit)
    {
        const Node& max = node_[most.name];
        if (least.empty())
            return {(max.isMap() ? "" : "up to ") + valuePhrase(max, most, unit)};
        if (node_[least].isEmpty() && max.isEmpty())
            return {{}, false};
        return {limitsPhrase(node_[least], max, most, unit, scope_, sayNot())};
    }

    Part place() const
    {
        const Word* word = wordNamed(form_.name(), Type::Actions);
        const Node& at = node_[std::ranges::find(form_.keys, Type::Offset, &Key::type)->name];
        if (!at.isEmpty())
            return {offsetPhrase(at, scope_)};
        return target_ ? Part{"there"} : Part{"ahead", word->home == Home::Ahead};
    }

    bool hasLivingTarget() const
    {
        const Word* word = target_ ? wordOf(*target_, Type::Target) : nullptr;
        return word && word->keys.front().type == Type::Things && areAlive((*target_)[word->name()], scope_);
    }

    std::string valuePhrase(const Node& value, const Key& key, std::string_view style)
    {
        if (value.isEmpty())
            return {};
        switch (key.type) {
        case Type::Flag:
        case Type::Pattern: return {};
        case Type::Picture: return picturePhrase(value);
        case Type::Properties: return propertiesPhrase(value);
        case Type::Offset: return offsetPhrase(value, scope_);
        case Type::Point:
        case Type::Areas: return figuresPhrase(value);
        case Type::Number: return numberPhrase(value, key, style, scope_);
        case Type::Range:
            if (value.isMap() && value["min"].text == value["max"].text)
                return numberPhrase(value["max"], key, style, scope_);
            return value.isMap() ? numberPhrase(value["min"], key, {}, scope_) + " to " +
                                       numberPhrase(value["max"], key, style, scope_)
                                 : numberPhrase(value, key, style, scope_);
        case Type::Bounds: return limitsPhrase(value["min"], value["max"], key, style, scope_, sayNot());
        case Type::Things:
        case Type::Terrain:
        case Type::Life:
        case Type::Species: return thingsIn(value, key, style);
        case Type::Tests: return testsPhrase(value, key, style == "more");
        case Type::Target:
        case Type::Actions:
        case Type::Changes: return seriesOf(withoutRepeats(phrasesOf(value, key, {})), "and");
        case Type::Name:
        case Type::Variable:
        case Type::Field:
        case Type::Group: return value.text;
        default: return namesPhrase(value, key);
        }
    }

    static std::string namesPhrase(const Node& value, const Key& key)
    {
        std::vector<std::string> names;
        for (const Node& name : value.each())
            names.push_back(spokenName(name.text));
        return seriesOf(std::move(names), key.type == Type::Vaults ? "or" : "and");
    }

    std::string thingsIn(const Node& value, const Key& key, std::string_view style)
    {
        if (style == "content")
            return contentPhrase(node_, key, scope_, {stance_.ofTarget, sayNot()});
        if (style == "tally")
            return tallyPhrase(node_, form_, scope_, {stance_.ofTarget, sayNot()});
        return thingsPhrase(value, scope_, style == "bare");
    }

    std::vector<std::string> phrasesOf(const Node& list, const Key& key, Stance stance) const
    {
        std::vector<std::string> phrases;
        for (const Node& item : list.each())
            if (const Form* form = formOfItem(key, item))
                phrases.push_back(Phrasing(item, *form, scope_, target_, stance).phrase());
        return phrases;
    }

    /// A `not` is taken into the tests inside it, which turns their "and" into "or", and the other way round.
    std::string testsPhrase(const Node& tests, const Key& key, bool followsAnother)
    {
        const Word* word = wordNamed(form_.name(), Type::Tests);
        const bool isWord = word == &form_;
        const bool negated = sayNot() != (isWord && word->negates);
        const bool oneWillDo = (isWord && !word->negates) != negated;
        std::vector<std::string> phrases =
            phrasesOf(tests, key, {stance_.ofTarget || key.name == "where", negated});
        if (followsAnother)
            phrases.insert(phrases.begin(), "");
        const std::string_view opening = !isWord || phrases.size() < 2 ? "" : oneWillDo ? "either " : "both ";
        return std::string(phrases.size() > 1 && phrases[0].starts_with(opening) ? "" : opening) +
               seriesOf(std::move(phrases), oneWillDo ? "or" : "and");
    }

    const Node& node_;
    const Form& form_;
    const Scope& scope_;
    const Node* target_;
    Stance stance_;
    bool saidNot_ = false;
};

} // namespace

std::string phraseOf(const Node& node, const Form& form, const Scope& scope)
{
    return Phrasing(node, form, scope).phrase();
}

std::string sentenceOf(const Node& node, const Form& form, const Scope& scope)
{
    std::string sentence = phraseOf(node, form, scope) + ".";
    sentence[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence[0])));
    return sentence;
}

} // namespace warren
