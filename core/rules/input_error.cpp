#include "core/rules/input_error.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>
#include <vector>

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

/// Insertions, deletions and changes, ignoring case.
std::size_t editDistance(std::string_view from, std::string_view to)
{
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const unsigned char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 0; i < to.size(); ++i) {
            const bool same = std::tolower(letter) == std::tolower(static_cast<unsigned char>(to[i]));
            diagonal =
                std::exchange(row[i + 1], std::min({row[i] + 1, row[i + 1] + 1, diagonal + (same ? 0 : 1)}));
        }
    }
    return row.back();
}

} // namespace

InputError::InputError(Place place, std::string cause)
    : std::runtime_error(located(place, cause)), place_(std::move(place)), cause_(std::move(cause))
{
}

std::string unknownName(std::string_view kind, std::string_view name, std::span<const std::string> valid)
{
    name = name.substr(0, kLongestQuoted);
    if (valid.empty())
        return fmt::format("unknown {} '{}'; there are none", kind, name);
    const std::string& nearest = *std::ranges::min_element(
        valid, {}, [&](const std::string& other) { return editDistance(name, other); });
    if (2 * editDistance(name, nearest) <= std::max(name.size(), nearest.size()))
        return fmt::format("unknown {} '{}'; did you mean '{}'?", kind, name, nearest);
    return fmt::format("unknown {} '{}'; the nearest is '{}'", kind, name, nearest);
}

} // namespace warren
