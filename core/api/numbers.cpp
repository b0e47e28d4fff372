// The functions that read and set a creature's own numbers.
#include "core/api/session.h"

#include <cmath>

using namespace warren;

namespace {

constexpr std::string_view kEnergyName = "energy";
constexpr const char* kNoSuchNumber = "its species has no memory or inherited trait of that name";

/// Null if there is none. It makes no column's name, which would allocate.
const Column* columnNamed(const Species& species, std::string_view name)
{
    const auto found = std::ranges::find_if(species.columns, [&](const Column& column) {
        const std::string prefix = column.heredity ? traitColumn("") : memoryColumn("");
        return column.name.starts_with(prefix) && std::string_view(column.name).substr(prefix.size()) == name;
    });
    return found == species.columns.end() ? nullptr : &*found;
}

} // namespace

int warren_get_number(warren_world* world, int64_t id, const char* name, double* out)
{
    return guarded([&] {
        const auto [engine, who] = sessionOf(world).find(id);
        if (!engine)
            return failure(kNoSuchCreature);
        const Species& species = engine->design->species[who.species];
        if (const Column* column = columnNamed(species, given(name, "name")))
            *given(out, "out") = realFrom(engine->valuesOf(who)[column - species.columns.data()]);
        else if (name == kEnergyName)
            *given(out, "out") = static_cast<double>(engine->creatureAt(who).energy) / kEnergyUnit;
        else
            return failure(kNoSuchNumber);
        return 0;
    });
}

int warren_set_number(warren_world* world, int64_t id, const char* name, double value)
{
    return guarded([&] {
        Session& session = sessionOf(world);
        const Whereabouts found = session.find(id);
        if (!found.engine)
            return failure(kNoSuchCreature);
        const Species& species = session.design().species[found.who.species];
        const Column* column = columnNamed(species, given(name, "name"));
        if (!column && name != kEnergyName)
            return failure(kNoSuchNumber);
        if (std::isnan(value))
            return failure("'value' is not a number");
        session.change([&](Simulation&) {
            if (column) {
                const Heredity limits = column->heredity.value_or(Heredity{-kMaxNumber, kMaxNumber});
                found.engine->valuesOf(found.who)[column - species.columns.data()] =
                    std::clamp(numberFrom(value), limits.min, limits.max);
            } else {
                found.engine->creatureAt(found.who).energy = static_cast<Energy>(
                    std::clamp<double>(std::round(value * kEnergyUnit), -kMaxEnergy, species.maxEnergy));
            }
            return true;
        });
        return 0;
    });
}
