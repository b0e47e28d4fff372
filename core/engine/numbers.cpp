#include "core/engine/numbers.h"

#include "core/language/design.h"

namespace warren {
namespace {

bool isNumber(Value value)
{
    return value >= -kMaxNumber && value <= kMaxNumber;
}

} // namespace

bool plantValuesAreSound(const World& world, const Design& design)
{
    const PlantValues& plants = world[kPlantValues];
    for (std::size_t id = 0; id < design.species.size() && id < world.columns.size(); ++id)
        if (design.species[id].kind == Kind::Plant && std::ssize(world.columns[id]) > plants.stride)
            return false;
    return plants.stride >= 0 &&
           std::ssize(plants.values) == std::int64_t{plants.stride} * world.size().area() &&
           std::ranges::all_of(plants.values, isNumber);
}

bool fieldsAreSound(const World& world, const Design& /*design*/)
{
    return world[kFields].size() <= kMaxFields &&
           std::ranges::all_of(world[kFields], [&](const FieldLayer& field) {
               return field.amounts.size() == world.size() && std::ranges::min(field.amounts.cells()) >= 0;
           });
}

bool sharedNumbersAreSound(const World& world, const Design& /*design*/)
{
    return world[kSharedNumbers].size() <= UINT8_MAX &&
           std::ranges::all_of(world[kSharedNumbers], isNumber, &SharedNumber::value);
}

} // namespace warren
