#include "core/language/phrases/things.h"

#include "core/language/mapping.h"
#include "core/language/phrases/numbers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace warren {
namespace {

struct Noun {
    std::string some;    // After "there is".
    std::string bare;    // After "no" or "the nearest".
    std::string quality; // After "the cell is". Only what describes a cell has one.
    bool isMark = false;
};

std::string withArticle(const std::string& noun)
{
    return (noun.find_first_of("aeiou") == 0 ? "an " : "a ") + noun;
}

/// Plants are spoken of in the mass, as moss is. A tag may be any kind of word, so only its ending tells.
bool isCountable(const std::string& name, const Design& design)
{
    const bool namesADoer = name.ends_with("er") || name.ends_with("or");
    return std::ranges::any_of(design.species, [&](const Species& species) {
        return species.kind == Kind::Creature &&
               (name == species.name || name.ends_with(' ' + species.name) ||
                (namesADoer && std::ranges::count(species.tags, name) > 0));
    });
}

bool isKindOfTerrain(const std::string& name, const Design& design)
{
    return std::ranges::any_of(design.terrains, [&](const TerrainKind& kind) {
        return kind.name == name || std::ranges::count(kind.tags, name) > 0;
    });
}

Noun nounOf(const std::string& name, const Scope& scope)
{
    static const std::map<std::string_view, Noun> builtIn{
        {"rock", {"rock", "rock", "rock"}},
        {"diggable", {"diggable rock", "diggable rock", "diggable"}},
        {"bedrock", {"bedrock", "bedrock", "bedrock"}},
        {"wall", {"a wall", "wall", "wall"}},
        {"floor", {"floor", "floor", "floor"}},
        {"door", {"a door", "door", "a door"}},
        {"gap", {"a gap", "gap", "a gap"}},
        {"open", {"an open cell", "open cell", "open"}},
        {"passable", {"a passable cell", "passable cell", "passable"}},
        {"free", {"a free cell", "free cell", "free"}},
        {"bare", {"a bare cell", "bare cell", "bare"}},
        {"plant", {"a plant", "plant"}},
        {"creature", {"a creature", "creature"}},
        {"anything", {"something alive", "living thing"}},
        {"kin", {"another of its kind", "kin"}},
    };
    const std::string said = spokenName(name);
    const auto isMark = [&](std::string_view prefix) {
        return scope.design && name.starts_with(prefix) &&
               std::ranges::count(scope.design->roster.marks, name.substr(prefix.size())) > 0;
    };
    if (isMark(""))
        return {withArticle(said + " mark"), said + " mark", {}, true};
    if (isMark("own "))
        return {"its " + said + " mark", said.substr(4) + " mark of its own", {}, true};
    if (isMark("foreign "))
        return {"another's " + said.substr(8) + " mark", said + " mark", {}, true};
    if (const auto found = builtIn.find(name); found != builtIn.end())
        return found->second;
    if (scope.design && isCountable(name, *scope.design))
        return {withArticle(said), said};
    if (scope.design && isKindOfTerrain(name, *scope.design))
        return {said, said, said};
    if (name.ends_with("ed") && !name.ends_with("eed"))
        return {"something " + said, said + " thing"};
    return {said, said};
}

std::string nounsPhrase(const Node& things, const Scope& scope, std::string Noun::* form)
{
    std::vector<std::string> parts;
    for (const Node& thing : things.each())
        parts.push_back(nounOf(thing.text, scope).*form);
    return seriesOf(std::move(parts), "or");
}

bool describeCells(const Node& things, const Scope& scope)
{
    return std::ranges::none_of(things.each(),
                                [&](const Node& thing) { return nounOf(thing.text, scope).quality.empty(); });
}

/// What is said of several cells, or of one: "are open", "holds a wolf".
std::string predicateOf(const Node& things, const Scope& scope, bool ofOne)
{
    if (!describeCells(things, scope))
        return (ofOne ? "holds " : "hold ") + nounsPhrase(things, scope, &Noun::some);
    const std::string quality = nounsPhrase(things, scope, &Noun::quality);
    if (ofOne)
        return "is " + quality;
    return quality.starts_with("a ") && things.each().size() == 1 ? "are " + quality.substr(2) + 's'
                                                                  : "are " + quality;
}

std::string stepsPhrase(const Node& steps, std::string_view forwards, std::string_view backwards,
                        const Scope& scope)
{
    const Key key = Key("", Type::Number, "").whole(-kMaxReach, kMaxReach);
    const std::string said = numberPhrase(steps, key, {}, scope);
    if (said.starts_with('-') && fixedValueOf(steps, scope))
        return fmt::format("{} {}", said.substr(1), backwards);
    return fmt::format(fmt::runtime(fixedValueOf(steps, scope) ? "{} {}" : "({}) {}"), said, forwards);
}

bool isElsewhere(const Node& at, const Scope& scope)
{
    return !at.isEmpty() && offsetPhrase(at, scope) != "here";
}

std::string cellPhrase(const Node& at, const Scope& scope, Stance stance)
{
    if (!isElsewhere(at, scope))
        return stance.ofTarget ? "that cell" : "its cell";
    return "the cell " + offsetPhrase(at, scope) + (stance.ofTarget ? " from the target" : "");
}

/// The cells that a count covers, in the words that suit it.
struct CountedArea {
    std::string square; // "the 3x3 square around it", if its size is a plain number.
    std::string nearby; // "within 4 cells", or "in" and the square.
    double cells = HUGE_VAL;
};

CountedArea countedAreaOf(const Node& test, const Form& form, const Scope& scope, Stance stance)
{
    const Node& within = test["within"].isEmpty() ? form["within"].fallback : test["within"];
    const bool isAway = isElsewhere(test["at"], scope);
    const std::string centre = isAway            ? cellPhrase(test["at"], scope, stance)
                               : stance.ofTarget ? "the target"
                                                 : "it";
    if (!test["sides"].isEmpty() && flagOf(test["sides"], "sides"))
        return {.nearby = "beside " + centre};
    CountedArea area{.nearby = "within " + numberPhrase(within, form["within"], "cell(s)", scope) +
                               (centre == "it" ? "" : " of " + centre)};
    if (const std::optional<double> reach = parseNumber(within.text)) {
        const double side = 2 * std::round(*reach) + 1;
        area.cells = side * side;
        area.square = fmt::format("the {0}x{0} square {1}", side,
                                  isAway && !stance.ofTarget ? "centred " + offsetPhrase(test["at"], scope)
                                                             : "around " + centre);
        area.nearby = isAway ? "in " + area.square : area.nearby;
    }
    return area;
}

} // namespace

std::string seriesOf(std::vector<std::string> parts, std::string_view last)
{
    if (parts.size() < 2)
        return parts.empty() ? std::string() : std::move(parts.front());
    const bool hasOwnAnd = std::ranges::any_of(parts, [](const std::string& part) {
        return part.find(" and ") != std::string::npos || part.find(" or ") != std::string::npos;
    });
    return fmt::format("{}{} {} {}", fmt::join(parts.begin(), parts.end() - 1, ", "), hasOwnAnd ? "," : "",
                       last, parts.back());
}

std::string spokenName(std::string name)
{
    std::ranges::replace(name, '_', ' ');
    return name;
}

std::string thingsPhrase(const Node& things, const Scope& scope, bool bare)
{
    return nounsPhrase(things, scope, bare ? &Noun::bare : &Noun::some);
}

bool areAlive(const Node& things, const Scope& scope)
{
    return std::ranges::all_of(things.each(), [&](const Node& thing) {
        const Noun noun = nounOf(thing.text, scope);
        return noun.quality.empty() && !noun.isMark;
    });
}

std::string offsetPhrase(const Node& offset, const Scope& scope)
{
    if (offset.items.size() != 2)
        return offset.text == "back"                             ? "behind"
               : offset.text == "left" || offset.text == "right" ? "to the " + offset.text
                                                                 : offset.text;
    const Node& ahead = offset.items[0];
    const Node& right = offset.items[1];
    const auto isOneStep = [](const Node& steps) { return steps.text == "1" || steps.text == "-1"; };
    if (isOneStep(ahead) && isOneStep(right))
        return fmt::format("{} on the {}", ahead.text == "1" ? "ahead" : "behind",
                           right.text == "1" ? "right" : "left");
    std::vector<std::string> parts;
    if (ahead.text != "0")
        parts.push_back(stepsPhrase(ahead, "ahead", "behind", scope));
    if (right.text != "0")
        parts.push_back(stepsPhrase(right, "to the right", "to the left", scope));
    return parts.empty() ? "here" : fmt::to_string(fmt::join(parts, " and "));
}

std::string contentPhrase(const Node& test, const Key& key, const Scope& scope, Stance stance)
{
    const Node& things = test[key.name];
    const std::string cell = cellPhrase(test["at"], scope, stance);
    const std::string_view is = stance.negated ? "is not" : "is";
    if (describeCells(things, scope))
        return fmt::format("{} {} {}", cell, is, nounsPhrase(things, scope, &Noun::quality));
    if (stance.ofTarget && !isElsewhere(test["at"], scope) && areAlive(things, scope))
        return fmt::format("the target {} {}", is, thingsPhrase(things, scope));
    return fmt::format("{} holds {}{}", cell, stance.negated ? "no " : "",
                       thingsPhrase(things, scope, stance.negated));
}

std::string tallyPhrase(const Node& test, const Form& form, const Scope& scope, Stance stance)
{
    const Node& things = test[form.name()];
    const Node& min = test["min"];
    const Node& max = test["max"];
    const CountedArea area = countedAreaOf(test, form, scope, stance);
    const bool isKin = things.each().size() == 1 && things.each().front().text == "kin";

    if (max.text == "0" || (max.isEmpty() && (min.isEmpty() || min.text == "1"))) {
        if (max.isEmpty() != stance.negated)
            return fmt::format("there is {} {}", thingsPhrase(things, scope), area.nearby);
        return fmt::format("there is no {} {}",
                           isKin ? "other of its kind" : thingsPhrase(things, scope, true), area.nearby);
    }
    if (parseNumber(min.text) == area.cells && describeCells(things, scope))
        return fmt::format("{} is {}all {}", area.square, stance.negated ? "not " : "",
                           predicateOf(things, scope, false).substr(std::string_view("are ").size()));

    const bool isOne = fixedValueOf(max.isEmpty() ? min : max, scope) == 1.0;
    const auto limits = [&](std::string_view unit) {
        return limitsPhrase(min, max, form["max"], unit, scope, stance.negated);
    };
    // It counts cells, which comes to the same only where no two share one.
    if (isKin && scope.species && (scope.species->solid || scope.species->kind == Kind::Plant))
        return fmt::format("there {} {} of its kind {}", isOne ? "is" : "are", limits("other(s)"),
                           area.nearby);
    return fmt::format("{} {} {}", limits("cell(s)"), area.square.empty() ? area.nearby : "in " + area.square,
                       predicateOf(things, scope, isOne));
}

} // namespace warren
