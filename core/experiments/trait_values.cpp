#include "core/experiments/trait_values.h"

#include "core/experiments/origin.h"
#include "core/io/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace warren {
namespace {

double valueIn(std::string_view text)
{
    text = trimmed(text);
    if (text.empty())
        throw InputError("a value is missing");
    double value = 0;
    const char* end = text.data() + text.size();
    const std::from_chars_result read = std::from_chars(text.data() + text.starts_with('+'), end, value);
    if (read.ec != std::errc() || read.ptr != end || !std::isfinite(value))
        throw InputError(fmt::format("'{}' is not a number, such as 0.25", text));
    return value + 0.0;
}

void addRange(std::vector<double>& values, std::string_view text)
{
    const std::size_t colon = text.find(':');
    const auto [from, to] = intervalIn(text.substr(0, colon));
    const bool stepGiven = colon != std::string_view::npos;
    if (!stepGiven && (from != std::round(from) || to != std::round(to)))
        throw InputError(
            fmt::format("the range '{0}' needs a step, such as {0}:{1:.3g}", text, (to - from) / 4));
    const double step = stepGiven ? valueIn(text.substr(colon + 1)) : 1;
    if (step <= 0)
        throw InputError(fmt::format("the step of '{}' has to be more than 0", text));

    const double steps = std::floor((to - from) / step + 1e-9);
    if (steps + values.size() >= kMaxRuns)
        throw InputError(fmt::format("'{}' makes more than the limit of {} runs", text, kMaxRuns));
    for (int i = 0; i <= steps; ++i) {
        const double value = from + i * step;
        values.push_back(i > 0 && std::abs(value) < step * 1e-9 ? 0 : toDigits(value, 13));
    }
}

} // namespace

Interval intervalIn(std::string_view text)
{
    const std::size_t dots = text.find("..");
    if (dots == std::string_view::npos || text.find("...") != std::string_view::npos)
        throw InputError(fmt::format("'{}' is not a range, such as 0.1..0.5", text));
    const Interval interval{valueIn(text.substr(0, dots)), valueIn(text.substr(dots + 2))};
    if (interval.high < interval.low)
        throw InputError(fmt::format("the range '{}' is empty, because it ends before it begins", text));
    return interval;
}

std::vector<double> valuesIn(std::string_view text)
{
    std::vector<double> values;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        const std::string_view part = trimmed(text.substr(start, end - start));
        if (part.find("..") != std::string_view::npos)
            addRange(values, part);
        else if (part.size() > 1 && part[0] == '0' && part[1] >= '0' && part[1] <= '9')
            throw InputError(
                fmt::format("'{}' seems to have a decimal comma; write a point, as in 0.05", text));
        else
            values.push_back(valueIn(part));
        start = end + 1;
    }

    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    if (const auto twice = std::ranges::adjacent_find(sorted); twice != sorted.end())
        throw InputError(fmt::format("'{}' gives {} twice; commas part the values, and decimals take a point",
                                     text, *twice));
    return values;
}

} // namespace warren
