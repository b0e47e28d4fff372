#include "core/engine/schema.h"

#include "core/engine/layers.h"

namespace warren {
namespace {

/// "timer" in "timer kill". Only columns of one kind can be renamings of each other.
std::string_view kindOfColumn(std::string_view name)
{
    return name.substr(0, name.find(' '));
}

void fitColumns(Herd& herd, std::vector<std::string>& names, const std::vector<Column>& columns)
{
    std::vector<std::string> wanted(columns.size());
    std::ranges::transform(columns, wanted.begin(), &Column::name);
    if (wanted == names)
        return;
    std::vector<int> sources = matchNames(names, wanted);
    for (std::size_t column = 0; column < columns.size(); ++column)
        if (sources[column] >= 0 && kindOfColumn(names[sources[column]]) != kindOfColumn(wanted[column]))
            sources[column] = -1;
    for (Band& band : herd) {
        std::vector<Value> values;
        values.reserve(band.size() * columns.size());
        for (std::size_t slot = 0; slot < band.size(); ++slot)
            for (std::size_t column = 0; column < columns.size(); ++column)
                values.push_back(sources[column] >= 0     ? band.valuesOf(slot, names.size())[sources[column]]
                                 : columns[column].isTick ? std::max(band[slot].bornAt, 0)
                                                          : 0);
        band.values = std::move(values);
    }
    names = std::move(wanted);
}

} // namespace

World fitted(World world, const Design& design)
{
    world.herds.resize(design.species.size(), Herd(bandCount(world.size())));
    world.columns.resize(design.species.size());
    world.events.resize(design.scenario.events.size(), kEventWaiting);
    for (std::size_t id = 0; id < design.species.size(); ++id)
        fitColumns(world.herds[id], world.columns[id], design.species[id].columns);
    world.add(kDugAt);
    if (std::ranges::count(design.species, Kind::Plant, &Species::kind) > 0) {
        world.add(kPlants);
        world.add(kPlantBornAt);
        world.add(kPlantRipeAt);
    }
    for (const Declaration* state : design.state)
        world.add(*state);
    return world;
}

std::vector<int> matchNames(std::span<const std::string> from, std::span<const std::string> to)
{
    std::vector<int> matches(to.size(), -1);
    std::vector<bool> claimed(from.size());
    for (std::size_t next = 0; next < to.size(); ++next) {
        for (std::size_t old = 0; old < from.size() && matches[next] < 0; ++old) {
            if (!claimed[old] && from[old] == to[next]) {
                matches[next] = static_cast<int>(old);
                claimed[old] = true;
            }
        }
    }
    for (std::size_t next = 0; next < std::min(from.size(), to.size()); ++next)
        if (matches[next] < 0 && !claimed[next])
            matches[next] = static_cast<int>(next);
    return matches;
}

} // namespace warren
