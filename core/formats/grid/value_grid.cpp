#include "core/formats/grid/value_grid.h"

#include "core/io/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace warren {

std::string_view ValueGrid::noun() const
{
    constexpr std::array<std::string_view, 3> kNouns{"sign", "value", "colour"};
    return kNouns[static_cast<std::size_t>(of)];
}

ValueId ValueGrid::add(std::string name, std::uint32_t code)
{
    if (values.size() == kMaxGridValues)
        throw InputError({path}, fmt::format("a level can have at most {} {}s", kMaxGridValues, noun()));
    values.push_back({std::move(name), code});
    return static_cast<ValueId>(values.size() - 1);
}

void ValueGrid::count()
{
    for (const ValueId id : cells.cells())
        ++values[id].cells;
    std::vector<ValueId> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](ValueId id) { return values[id].cells; });
    std::vector<ValueId> renumbered(values.size());
    std::vector<GridValue> used;
    for (const ValueId id : order) {
        renumbered[id] = static_cast<ValueId>(used.size());
        if (values[id].cells > 0)
            used.push_back(std::move(values[id]));
    }
    values = std::move(used);
    for (ValueId& id : cells.cells())
        id = renumbered[id];
}

std::string listOfValues(std::span<const GridValue> values)
{
    constexpr std::size_t kListed = 24;
    std::vector<std::string> parts;
    for (const GridValue& value : values.first(std::min(values.size(), kListed)))
        parts.push_back(fmt::format("'{:.40}' ({})", value.name, counted(value.cells, "cell")));
    if (values.size() > kListed)
        parts.push_back(fmt::format("and {} more", values.size() - kListed));
    return fmt::to_string(fmt::join(parts, ", "));
}

} // namespace warren
