#include "core/io/spelling.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <vector>

namespace warren {
namespace {

/// Insertions, deletions, changes and swaps of neighbours, ignoring case.
std::size_t editDistance(std::string_view from, std::string_view to)
{
    const auto same = [](unsigned char one, unsigned char other) {
        return std::tolower(one) == std::tolower(other);
    };
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> twoAbove = row;
    for (std::size_t y = 0; y < from.size(); ++y) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = y + 1;
        for (std::size_t x = 0; x < to.size(); ++x) {
            row[x + 1] = std::min({row[x] + 1, above[x + 1] + 1, above[x] + (same(from[y], to[x]) ? 0 : 1)});
            if (x > 0 && y > 0 && from[y] == to[x - 1] && from[y - 1] == to[x])
                row[x + 1] = std::min(row[x + 1], twoAbove[x - 1] + 1);
        }
    }
    return row.back();
}

} // namespace

const std::string& nearestName(std::string_view word, std::span<const std::string> names)
{
    std::vector<std::size_t> distances(names.size());
    std::ranges::transform(names, distances.begin(),
                           [&](const std::string& name) { return editDistance(word, name); });
    return names[std::ranges::min_element(distances) - distances.begin()];
}

bool isNearOneOf(std::string_view word, std::span<const std::string> names)
{
    return std::ranges::any_of(names, [&](const std::string& name) {
        return 2 * editDistance(word, name) <= std::max(word.size(), name.size());
    });
}

} // namespace warren
