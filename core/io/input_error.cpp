#include "core/io/input_error.h"

#include "core/io/spelling.h"

#include <fmt/format.h>

#include <algorithm>

namespace warren {
namespace {

constexpr std::size_t kLongestQuoted = 80;

std::string located(const Place& place, const std::string& cause)
{
    if (place.file.empty())
        return cause;
    if (place.line == 0)
        return fmt::format("{}: {}", place.file, cause);
    return fmt::format("{}:{}:{}: {}", place.file, place.line, std::max(place.column, 1), cause);
}

} // namespace

InputError::InputError(Place place, std::string cause)
    : std::runtime_error(located(place, cause)), place_(std::move(place)), cause_(std::move(cause))
{
}

std::string Warning::text() const
{
    return located(place, cause);
}

std::string unknownName(std::string_view kind, std::string_view name, std::span<const std::string> valid)
{
    name = name.substr(0, kLongestQuoted);
    if (valid.empty())
        return fmt::format("unknown {} '{}'; there are none", kind, name);
    const std::string& nearest = nearestName(name, valid);
    if (isNearOneOf(name, {&nearest, 1}))
        return fmt::format("unknown {} '{}'; did you mean '{}'?", kind, name, nearest);
    return fmt::format("unknown {} '{}'; the nearest is '{}'", kind, name, nearest);
}

} // namespace warren
