// A map from elsewhere whose cells only differ from each other: the user says which are walls.
#pragma once

#include "core/io/input_error.h"
#include "core/world/grid.h"

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace warren {

using ValueId = std::uint16_t;
constexpr std::size_t kMaxGridValues = 65535;

/// A sign, a value or a colour.
struct GridValue {
    std::string name;       // As a list of walls spells it.
    std::uint32_t code = 0; // A sign's character, or a colour as 0xRRGGBBAA.
    std::int64_t cells = 0;
};

struct ValueGrid {
    enum class Of : std::uint8_t { Signs, Values, Colours };

    Of of = Of::Signs;
    std::string path;
    Grid<ValueId> cells;
    std::vector<GridValue> values; // Once it is counted, the commonest first.
    Warnings warnings;

    /// "sign", "value" or "colour".
    std::string_view noun() const;
    /// Throws InputError if there are too many.
    ValueId add(std::string name, std::uint32_t code = 0);
    /// Counts the cells of each value, and drops those that have none.
    void count();
};

/// One item of a list of walls.
struct WallItem {
    std::string name;
    std::function<bool(const GridValue&)> matches;
};

/// The commonest, with their counts.
std::string listOfValues(std::span<const GridValue> values);

} // namespace warren
