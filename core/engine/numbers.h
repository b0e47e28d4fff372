// The state that memories, traits, states and fields need, beyond a creature's columns.
#pragma once

#include "core/world/number.h"
#include "core/world/world.h"

namespace warren {

/// For each cell, `stride` values, of which the first are the columns of its plant's species.
struct PlantValues {
    std::int32_t stride = 0;
    std::vector<Value> values;

    bool operator==(const PlantValues&) const = default;
};

template <class Io>
void describe(Io& io, PlantValues& plants)
{
    io(1, plants.stride);
    io(2, plants.values);
}

/// In thousandths.
struct FieldLayer {
    std::string name;
    Grid<std::int32_t> amounts;

    bool operator==(const FieldLayer&) const = default;
};

template <class Io>
void describe(Io& io, FieldLayer& field)
{
    io(1, field.name);
    io(2, field.amounts);
}

struct SharedNumber {
    std::string name;
    Number value = 0;

    bool operator==(const SharedNumber&) const = default;
};

template <class Io>
void describe(Io& io, SharedNumber& number)
{
    io(1, number.name);
    io(2, number.value);
}

bool plantValuesAreSound(const World& world, const Design& design);
bool fieldsAreSound(const World& world, const Design& design);
bool sharedNumbersAreSound(const World& world, const Design& design);

inline constexpr Layer<StateId> kPlantStates({.name = "plants' states", .tag = 18});
inline constexpr State<PlantValues>
    kPlantValues({.name = "plants' numbers", .tag = 19, .isSound = plantValuesAreSound});
/// In a world that fits a design, these two are in the order of its `fields` and its `memory`.
inline constexpr State<std::vector<FieldLayer>>
    kFields({.name = "fields", .tag = 20, .isSound = fieldsAreSound});
inline constexpr State<std::vector<SharedNumber>>
    kSharedNumbers({.name = "memories", .tag = 21, .isSound = sharedNumbersAreSound});

/// For a cell of the level, in a world that has them.
inline const Value* plantValuesAt(const PlantValues& plants, Size level, Point cell)
{
    return plants.values.data() + static_cast<std::size_t>(cell.y * level.width + cell.x) * plants.stride;
}

} // namespace warren
