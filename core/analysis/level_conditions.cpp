#include "core/analysis/level_conditions.h"

#include "core/io/input_error.h"
#include "core/io/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>
#include <cmath>
#include <limits>
#include <set>

namespace warren {
namespace {

enum class Bound { Exactly, Between, AtLeast, AtMost, Above, Below };

/// N stands for a number.
constexpr std::pair<std::string_view, Bound> kPhrasings[] = {
    {"N", Bound::Exactly},          {"= N", Bound::Exactly},      {"== N", Bound::Exactly},
    {"exactly N", Bound::Exactly},  {"N to N", Bound::Between},   {"N - N", Bound::Between},
    {"N .. N", Bound::Between},     {"= N .. N", Bound::Between}, {"between N and N", Bound::Between},
    {"at least N", Bound::AtLeast}, {">= N", Bound::AtLeast},     {"N or more", Bound::AtLeast},
    {"at most N", Bound::AtMost},   {"<= N", Bound::AtMost},      {"N or fewer", Bound::AtMost},
    {"more than N", Bound::Above},  {"> N", Bound::Above},        {"fewer than N", Bound::Below},
    {"less than N", Bound::Below},  {"< N", Bound::Below}};

constexpr std::array<std::string_view, 11> kNumberWords{"no",  "one",   "two",   "three", "four", "five",
                                                        "six", "seven", "eight", "nine",  "ten"};
constexpr std::array<std::string_view, 12> kBoundWords{"exactly", "to",   "between", "and",   "at",   "least",
                                                       "most",    "more", "or",      "fewer", "less", "than"};
constexpr std::array<std::string_view, 4> kFillerWords{"the", "is", "nearest", "in"};
constexpr std::array<std::string_view, 3> kDistanceWords{"steps", "step", "away"};
constexpr double kUnbounded = std::numeric_limits<double>::infinity();

/// One condition, sorted into its parts.
struct Phrase {
    std::vector<std::string> subject;
    std::vector<std::string> shape;
    std::vector<double> numbers;
    bool isDistance = false;
};

void addWord(Phrase& phrase, const std::string& word)
{
    if (const auto* number = std::ranges::find(kNumberWords, word); number != kNumberWords.end()) {
        phrase.shape.emplace_back("N");
        phrase.numbers.push_back(static_cast<double>(number - kNumberWords.begin()));
    } else if (std::ranges::count(kBoundWords, word) > 0) {
        phrase.shape.push_back(word);
    } else if (word == "finish" && !phrase.shape.empty() && phrase.shape.back() == "to") {
        phrase.shape.pop_back();
    } else if (std::ranges::count(kDistanceWords, word) > 0) {
        phrase.isDistance = true;
    } else if (std::ranges::count(kFillerWords, word) == 0) {
        phrase.subject.push_back(word);
    }
}

/// Returns how many characters it took.
std::size_t addNumber(Phrase& phrase, std::string_view text)
{
    text = text.substr(0, text.find(".."));
    double number = std::numeric_limits<double>::infinity(); // Stays so if it has too many digits.
    const std::size_t length =
        std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data();
    const bool percent = text.substr(length).starts_with('%');
    phrase.shape.emplace_back("N");
    phrase.numbers.push_back(percent ? number / 100 : number);
    return length + percent;
}

bool isLetterAt(std::string_view text, std::size_t at)
{
    return at < text.size() && text[at] >= 'a' && text[at] <= 'z';
}

Phrase phraseOf(std::string_view lower)
{
    const auto digitAt = [](std::string_view text, std::size_t at) {
        return at < text.size() && text[at] >= '0' && text[at] <= '9';
    };
    Phrase phrase;
    for (std::string_view text = lower; !text.empty();) {
        std::size_t length = 1;
        if (digitAt(text, 0) || (text[0] == '.' && digitAt(text, 1))) {
            length = addNumber(phrase, text);
        } else if (isLetterAt(text, 0)) {
            length = std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789"), text.size());
            addWord(phrase, std::string(text.substr(0, length)));
            length += int{text.substr(length).starts_with('-') && isLetterAt(text, length + 1)};
        } else if (text[0] != ' ') {
            length += text.starts_with("..") || text.substr(1).starts_with('=');
            phrase.shape.emplace_back(text.substr(0, length));
        }
        text.remove_prefix(length);
    }
    return phrase;
}

/// Where `words` stand whole in the text, or npos.
std::size_t findWords(std::string_view text, std::string_view words)
{
    std::size_t at = text.find(words);
    while (at != std::string_view::npos && (isLetterAt(text, at - 1) || isLetterAt(text, at + words.size())))
        at = text.find(words, at + 1);
    return at;
}

/// Cuts "on floor 3" or "on every floor" out of the text. 0 if it has neither.
int takeFloor(std::string& text, const Inventory& inventory)
{
    for (const std::string_view every : {"on every floor", "on each floor"}) {
        if (const std::size_t at = findWords(text, every); at != std::string::npos) {
            text.erase(at, every.size());
            return kEveryFloor;
        }
    }
    constexpr std::string_view kOnFloor = "on floor";
    const std::size_t at = findWords(text, kOnFloor);
    if (at == std::string::npos)
        return 0;
    const std::size_t first = std::min(text.find_first_not_of(' ', at + kOnFloor.size()), text.size());
    const std::size_t end = std::min(text.find_first_of(" <>=", first), text.size());
    const Phrase number = phraseOf(std::string_view(text).substr(first, end - first));
    const double floor = number.shape.size() == 1 && !number.numbers.empty() ? number.numbers.front() : 0;
    if (floor < 1 || floor > INT_MAX || floor != std::floor(floor))
        throw InputError("'on floor' takes the number of one floor, from 1");
    checkFloor(static_cast<int>(floor), inventory.floors);
    text.erase(at, end - at);
    return static_cast<int>(floor);
}

const Bound* boundOf(const Phrase& phrase)
{
    const std::string shape = fmt::to_string(fmt::join(phrase.shape, " "));
    const auto* const phrasing =
        std::ranges::find_if(kPhrasings, [&](const auto& known) { return known.first == shape; });
    return phrasing == std::end(kPhrasings) ? nullptr : &phrasing->second;
}

std::string subjectOf(const Phrase& phrase)
{
    const std::string subject = fmt::to_string(fmt::join(phrase.subject, "_"));
    return phrase.isDistance && (subject.empty() || subject == "solvable") ? "steps" : subject;
}

/// A designer's own name may hold anything, such as the number in "tier-2 chest" or the "to" in "way to go".
/// So where the words make no sense as they are, each such name is tried as one word, the longest first.
Phrase readPhrase(const std::string& text, const Inventory& inventory)
{
    const auto isSound = [&](const Phrase& phrase) {
        return boundOf(phrase) && findFigure(subjectOf(phrase), inventory);
    };
    Phrase best = phraseOf(text);
    if (isSound(best))
        return best;
    const std::string plain = plainlySpelt(text);
    std::size_t longest = 0;
    for (const std::set<std::string>* names : {&inventory.objects, &inventory.kinds}) {
        for (const std::string& name : *names) {
            for (const std::string& spelling : spellingsOf(name)) {
                const std::size_t at = findWords(plain, spelling);
                if (at == std::string::npos || spelling.size() <= longest || plain.size() != text.size())
                    continue;
                const std::size_t end =
                    std::min(text.find_first_not_of("_-", at + spelling.size()), text.size());
                Phrase phrase = phraseOf(text.substr(0, at) + ' ' + text.substr(end));
                phrase.subject.insert(phrase.subject.begin(), name);
                if (isSound(phrase)) {
                    best = std::move(phrase);
                    longest = spelling.size();
                }
            }
        }
    }
    return best;
}

/// "Solvable" needs no number.
std::string withNumber(std::string_view text)
{
    if (text == "unsolvable" || text == "not solvable")
        return "solvable = 0";
    return text == "solvable" ? "solvable = 1" : std::string(text);
}

LevelCondition conditionOf(const std::string& text, const Inventory& inventory)
{
    std::string words = folded(text);
    const int floor = takeFloor(words, inventory);
    const Phrase phrase = readPhrase(withNumber(trimmed(words)), inventory);
    const Bound* const phrasing = boundOf(phrase);
    const std::string subject = subjectOf(phrase);
    if (!phrasing && phrase.shape.empty() && !subject.empty())
        figureNamed(subject, inventory); // It may be a misspelt "solvable".
    if (!phrasing || subject.empty())
        throw InputError(
            fmt::format("'{:.80}' is not a condition; write it like '20 to 30 rooms', 'at least 3 "
                        "loops' or 'dead_ends<=10'",
                        text));
    LevelCondition condition{text, figureNamed(subject, inventory), phrase.numbers.front(),
                             phrase.numbers.back(), floor};
    if (phrase.isDistance && condition.figure.of == LevelFigure::Of::Cells)
        throw InputError(
            fmt::format("'{:.80}' asks for the steps to a terrain, and only objects have those", text));
    if (phrase.isDistance && condition.figure.of == LevelFigure::Of::Count)
        condition.figure = nearestFigure(condition.figure.subject);
    else if (phrase.isDistance && condition.figure.metric && inventory.objects.contains(subject))
        condition.figure = nearestFigure(subject);
    if (condition.figure.metric && floor == 0)
        condition.floor = kEveryFloor;
    const Bound bound = *phrasing;
    if (bound == Bound::AtLeast || bound == Bound::Above)
        condition.max = kUnbounded;
    if (bound == Bound::AtMost || bound == Bound::Below)
        condition.min = 0;
    if (bound == Bound::Above)
        condition.min = std::nextafter(condition.min, kUnbounded);
    if (bound == Bound::Below)
        condition.max = std::nextafter(condition.max, -kUnbounded);
    if (condition.min > condition.max)
        throw InputError(fmt::format("no level can have '{:.80}'", text));
    return condition;
}

} // namespace

std::vector<double> LevelCondition::valuesIn(const Survey& survey) const
{
    if (floor != kEveryFloor)
        return {figure.valueIn(survey, floor)};
    std::vector<double> values(survey.floors.size());
    for (int number = 1; double& value : values)
        value = figure.valueIn(survey, number++);
    return values;
}

bool LevelCondition::holdsFor(const Survey& survey) const
{
    return std::ranges::all_of(valuesIn(survey), [&](double value) { return value >= min && value <= max; });
}

LevelConditions parseConditions(std::string_view text, const Inventory& inventory)
{
    LevelConditions conditions;
    for (std::size_t first = 0; (first = text.find_first_not_of(", ", first)) != std::string_view::npos;) {
        const std::string_view part = text.substr(first, text.find(',', first) - first);
        conditions.push_back(conditionOf(std::string(part), inventory));
        first += part.size();
    }
    return conditions;
}

LevelConditions withAllReachable(LevelConditions conditions, const Inventory& inventory)
{
    const auto saysOtherwise = [](const LevelCondition& one) {
        return one.figure.name.starts_with("unreachable_") ||
               (one.figure.of == LevelFigure::Of::Solvable && one.max < 1);
    };
    if (!inventory.objects.empty() && std::ranges::none_of(conditions, saysOtherwise))
        conditions.push_back(
            conditionOf(inventory.isFurnished ? "no unreachable objects" : "no unreachable markers", {}));
    return conditions;
}

bool meetsAll(const Survey& survey, const LevelConditions& conditions)
{
    return std::ranges::all_of(conditions, [&](const LevelCondition& one) { return one.holdsFor(survey); });
}

ConditionTally::ConditionTally(const LevelConditions& conditions)
{
    for (const LevelCondition& condition : conditions)
        entries_.push_back({condition});
}

void ConditionTally::add(const Survey& survey)
{
    for (auto& [condition, met, least, most] : entries_) {
        met += condition.holdsFor(survey);
        for (const double value : condition.valuesIn(survey)) {
            least = std::fmin(least, value);
            most = std::fmax(most, value);
        }
    }
    ++levels_;
}

std::vector<std::string> ConditionTally::lines() const
{
    std::vector<std::string> lines;
    lines.reserve(entries_.size());
    for (const auto& [condition, met, least, most] : entries_) {
        lines.push_back(fmt::format("{}: {} of {}", condition.text, met, levels_));
        if (const LevelFigure& figure = condition.figure; figure.of != LevelFigure::Of::Solvable)
            lines.back() += fmt::format(" (from {} to {})", figure.textOf(least), figure.textOf(most));
    }
    return lines;
}

} // namespace warren
