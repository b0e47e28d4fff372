#include "core/analysis/level_conditions.h"

#include "core/io/input_error.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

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
constexpr std::array<std::string_view, 4> kFillerWords{"steps", "away", "the", "is"};

/// One condition, sorted into its parts.
struct Phrase {
    std::vector<std::string> subject;
    std::vector<std::string> shape;
    std::vector<double> numbers;
};

void addWord(Phrase& phrase, const std::string& word)
{
    if (const auto* number = std::ranges::find(kNumberWords, word); number != kNumberWords.end()) {
        phrase.shape.emplace_back("N");
        phrase.numbers.push_back(static_cast<double>(number - kNumberWords.begin()));
    } else if (std::ranges::count(kBoundWords, word) > 0) {
        phrase.shape.push_back(word);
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

Phrase phraseOf(std::string lower)
{
    std::ranges::transform(lower, lower.begin(),
                           [](char at) { return at >= 'A' && at <= 'Z' ? at - 'A' + 'a' : at; });
    const auto digitAt = [](std::string_view text, std::size_t at) {
        return at < text.size() && text[at] >= '0' && text[at] <= '9';
    };
    Phrase phrase;
    for (std::string_view text = lower; !text.empty();) {
        std::size_t length = 1;
        if (digitAt(text, 0) || (text[0] == '.' && digitAt(text, 1))) {
            length = addNumber(phrase, text);
        } else if (text[0] >= 'a' && text[0] <= 'z') {
            length = std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789"), text.size());
            addWord(phrase, std::string(text.substr(0, length)));
        } else if (text[0] != ' ') {
            length += text.starts_with("..") || text.substr(1).starts_with('=');
            phrase.shape.emplace_back(text.substr(0, length));
        }
        text.remove_prefix(length);
    }
    return phrase;
}

const LevelMetric& metricCalled(const std::string& name)
{
    if (name == "region" || name == "regions")
        return levelMetricNamed("components");
    if (name == "exit")
        return levelMetricNamed("exit_distance");
    const bool singular = std::ranges::count(levelMetrics(), name + 's', &LevelMetric::name) > 0;
    return levelMetricNamed(singular ? name + 's' : name);
}

LevelCondition conditionOf(const std::string& text)
{
    const Phrase phrase = phraseOf(text);
    const std::string shape = fmt::to_string(fmt::join(phrase.shape, " "));
    const auto* const phrasing =
        std::ranges::find_if(kPhrasings, [&](const auto& known) { return known.first == shape; });
    if (phrasing == std::end(kPhrasings) || phrase.subject.empty())
        throw InputError(
            fmt::format("'{:.80}' is not a condition; write it like '20 to 30 rooms', 'at least 3 "
                        "loops' or 'dead_ends<=10'",
                        text));
    constexpr double kAny = std::numeric_limits<double>::infinity();
    LevelCondition condition{text, &metricCalled(fmt::to_string(fmt::join(phrase.subject, "_"))),
                             phrase.numbers.front(), phrase.numbers.back()};
    const Bound bound = phrasing->second;
    if (bound == Bound::AtLeast || bound == Bound::Above)
        condition.max = kAny;
    if (bound == Bound::AtMost || bound == Bound::Below)
        condition.min = 0;
    if (bound == Bound::Above)
        condition.min = std::nextafter(condition.min, kAny);
    if (bound == Bound::Below)
        condition.max = std::nextafter(condition.max, -kAny);
    if (condition.min > condition.max)
        throw InputError(fmt::format("no level can have '{:.80}'", text));
    return condition;
}

} // namespace

bool LevelCondition::holdsFor(const LevelMetrics& metrics) const
{
    const double value = metric->valueIn(metrics);
    return value >= min && value <= max;
}

LevelConditions parseConditions(std::string_view text)
{
    LevelConditions conditions;
    for (std::size_t first = 0; (first = text.find_first_not_of(", ", first)) != std::string_view::npos;) {
        const std::string_view part = text.substr(first, text.find(',', first) - first);
        conditions.push_back(conditionOf(std::string(part)));
        first += part.size();
    }
    return conditions;
}

LevelConditions withMarkersReachable(LevelConditions conditions, bool hasMarkers)
{
    const LevelCondition reachable = conditionOf("no unreachable markers");
    if (hasMarkers && std::ranges::count(conditions, reachable.metric, &LevelCondition::metric) == 0)
        conditions.push_back(reachable);
    return conditions;
}

bool meetsAll(const LevelMetrics& metrics, const LevelConditions& conditions)
{
    return std::ranges::all_of(conditions, [&](const LevelCondition& one) { return one.holdsFor(metrics); });
}

ConditionTally::ConditionTally(const LevelConditions& conditions)
{
    for (const LevelCondition& condition : conditions)
        entries_.push_back({condition});
}

void ConditionTally::add(const LevelMetrics& metrics)
{
    for (auto& [condition, met, least, most] : entries_) {
        const LevelMetric& metric = *condition.metric;
        met += condition.holdsFor(metrics);
        const bool first = levels_ == 0 || std::isnan(metric.valueIn(least));
        if (first || metric.valueIn(metrics) < metric.valueIn(least))
            least = metrics;
        if (first || metric.valueIn(metrics) > metric.valueIn(most))
            most = metrics;
    }
    ++levels_;
}

std::vector<std::string> ConditionTally::lines() const
{
    std::vector<std::string> lines;
    lines.reserve(entries_.size());
    for (const auto& [condition, met, least, most] : entries_)
        lines.push_back(fmt::format("{}: {} of {} (from {} to {})", condition.text, met, levels_,
                                    condition.metric->textIn(least), condition.metric->textIn(most)));
    return lines;
}

} // namespace warren
