#include "app/commands/common/command.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace warren {
namespace {

template <class Number>
Number parsedIn(std::string_view text, Number min, Number max, std::string_view expected)
{
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc::invalid_argument || end != text.data() + text.size() || !std::isfinite(number))
        throw InputError(fmt::format("'{}' is not {}", text, expected));
    if (error != std::errc() || number < min || number > max)
        throw InputError(fmt::format("{} is not between {} and {}", text, min, max));
    return number;
}

} // namespace

Options joined(std::initializer_list<Options> groups)
{
    Options all;
    for (const Options& group : groups)
        all.insert(all.end(), group.begin(), group.end());
    return all;
}

Option required(Option option)
{
    option.use = option.use == Option::Use::Repeatable ? Option::Use::OneOrMore : Option::Use::Required;
    return option;
}

std::int64_t wholeNumberIn(std::string_view text, std::int64_t min, std::int64_t max)
{
    return parsedIn(text, min, max, "a whole number, such as 5000");
}

std::uint64_t seedIn(std::string_view text)
{
    return parsedIn<std::uint64_t>(text, 0, UINT64_MAX, "a whole number from 0 up");
}

double numberIn(std::string_view text, double min, double max)
{
    return parsedIn(text, min, max, "a number, such as 0.25");
}

Span spanIn(std::string_view text, std::int64_t min, std::int64_t max)
{
    const std::size_t dots = text.find("..");
    const auto end = [&](std::string_view part) {
        return parsedIn(part, min, max, "a whole number, or a span such as 1..20");
    };
    const std::int64_t first = end(text.substr(0, dots));
    const std::int64_t last = dots == std::string_view::npos ? first : end(text.substr(dots + 2));
    if (last < first)
        throw InputError(fmt::format("{} ends before it starts", text));
    return {first, last};
}

std::vector<std::string> partsOf(std::string_view text, char separator)
{
    std::vector<std::string> parts(1);
    for (const char letter : text) {
        if (letter == separator)
            parts.emplace_back();
        else
            parts.back() += letter;
    }
    return parts;
}

Option flagOption(std::string name, std::string help, bool& target)
{
    return {std::move(name), "", std::move(help), [&target](const std::string&) { target = true; }};
}

Option textOption(std::string name, std::string value, std::string help, std::string& target)
{
    return {std::move(name), std::move(value), std::move(help),
            [&target](const std::string& text) { target = text; }};
}

Option listOption(std::string name, std::string value, std::string help, std::vector<std::string>& target)
{
    return {std::move(name), std::move(value), std::move(help),
            [&target](const std::string& text) { target.push_back(text); }, Option::Use::Repeatable};
}

} // namespace warren
