#include "core/engine/schema.h"

#include "core/engine/layers.h"
#include "core/engine/offspring.h"

namespace warren {
namespace {

/// "timer" in "timer kill". Only columns of one kind can be renamings of each other.
std::string_view kindOfColumn(std::string_view name)
{
    return name.substr(0, name.find(' '));
}

template <class Items>
std::vector<std::string> namesOf(const Items& items)
{
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const auto& item : items)
        names.push_back(item.name);
    return names;
}

/// Fills one individual's columns from those that it had.
class ColumnFitter {
public:
    ColumnFitter(const std::vector<std::string>& had, const Species& species, std::uint64_t seed)
        : columns_(species.columns), seed_(seed)
    {
        std::vector<bool> isFree;
        isFree.reserve(had.size());
        for (const std::string& name : had)
            isFree.push_back(species.column(name) == columns_.size());
        for (const Column& column : columns_) {
            std::size_t source = std::ranges::find(had, column.name) - had.begin();
            for (std::size_t old = 0; old < had.size() && source == had.size(); ++old)
                if (isFree[old] && kindOfColumn(had[old]) == kindOfColumn(column.name))
                    isFree[source = old] = false;
            sources_.push_back(source < had.size() ? static_cast<int>(source) : -1);
        }
    }

    void fit(const Value* old, Value* values, Tick bornAt, std::uint64_t id) const
    {
        Random random(keyed(seed_, id));
        for (std::size_t index = 0; index < columns_.size(); ++index) {
            const Column& column = columns_[index];
            values[index] = sources_[index] >= 0 ? withinLimits(column, old[sources_[index]])
                            : column.isTick      ? std::max(bornAt, 0)
                                                 : firstValue(column, random);
        }
    }

private:
    const std::vector<Column>& columns_;
    std::vector<int> sources_;
    std::uint64_t seed_;
};

void fitHerd(World& world, SpeciesId id, const Species& species)
{
    const ColumnFitter fitter(world.columns[id], species, world.randomKey());
    const std::size_t had = world.columns[id].size();
    for (Band& band : world.herds[id]) {
        std::vector<Value> values(band.size() * species.columns.size());
        for (std::size_t slot = 0; slot < band.size() && !values.empty(); ++slot)
            fitter.fit(band.values.data() + slot * had, &values[slot * species.columns.size()],
                       band[slot].bornAt, band[slot].id);
        band.values = std::move(values);
    }
}

void fitPlants(World& world, const Design& design)
{
    std::int32_t stride = 0;
    bool hasStates = false;
    std::vector<ColumnFitter> fitters;
    for (std::size_t id = 0; const Species& species : design.species) {
        const bool isPlant = species.kind == Kind::Plant;
        stride = std::max(stride, isPlant ? static_cast<std::int32_t>(species.columns.size()) : 0);
        hasStates |= isPlant && !species.states.empty();
        fitters.emplace_back(world.has(kPlantValues) ? world.columns[id] : std::vector<std::string>(),
                             species, world.randomKey());
        ++id;
    }
    if (hasStates)
        world.add(kPlantStates);
    if (stride == 0 && !world.has(kPlantValues) && !world.has(kPlantStates))
        return;
    const PlantValues& old = world[kPlantValues];
    PlantValues fresh{stride, std::vector<Value>(static_cast<std::size_t>(stride) * world.size().area())};
    Grid<StateId>* const states = world.has(kPlantStates) ? &world.make(kPlantStates) : nullptr;
    const Grid<SpeciesId>& plants = world[kPlants];
    forEachCell(wholeOf(plants.size()), [&](Point cell) {
        if (plants[cell] == kNoSpecies)
            return;
        if (states)
            (*states)[cell] = stateFor(design.species[plants[cell]], (*states)[cell]);
        fitters[plants[cell]].fit(plantValuesAt(old, world.size(), cell),
                                  const_cast<Value*>(plantValuesAt(fresh, world.size(), cell)), 0,
                                  plantId(cell));
    });
    if (stride > 0 || world.has(kPlantValues))
        world.make(kPlantValues) = std::move(fresh);
}

/// Keeps those of a list's items that the design still has, by their names, and makes the others.
template <class Item, class Declared, class Make>
void fitList(World& world, const State<std::vector<Item>>& state, const std::vector<Declared>& declared,
             Make make)
{
    if (declared.empty() && !world.has(state))
        return;
    std::vector<Item>& items = world.make(state);
    std::vector<Item> old = std::exchange(items, {});
    const std::vector<int> sources = matchNames(namesOf(old), namesOf(declared));
    for (std::size_t index = 0; index < declared.size(); ++index)
        items.emplace_back(sources[index] >= 0 ? std::move(old[sources[index]]) : make(declared[index]))
            .name = declared[index].name;
}

void fitFields(World& world, const Design& design)
{
    fitList(world, kFields, design.fields, [&](const Field& field) {
        FieldLayer layer{.amounts = Grid<std::int32_t>(world.size())};
        forEachCell(wholeOf(world.size()), [&](Point cell) {
            layer.amounts[cell] = (groundsAt(world, design, cell) & field.through) != 0 ? field.start : 0;
        });
        return layer;
    });
    for (std::size_t index = 0; index < design.fields.size(); ++index)
        for (std::int32_t& amount : world.make(kFields)[index].amounts.cells())
            amount = std::min(amount, design.fields[index].max);
}

} // namespace

World fitted(World world, const Design& design)
{
    world.herds.resize(design.species.size(), Herd(bandCount(world.size())));
    world.columns.resize(design.species.size());
    world.events.resize(design.scenario.floor(world.floor).events.size(), kEventWaiting);
    world.add(kDugAt);
    if (design.hasKinds())
        world.add(kKinds);
    if (std::ranges::count(design.species, Kind::Plant, &Species::kind) > 0) {
        world.add(kPlants);
        world.add(kPlantBornAt);
        world.add(kPlantRipeAt);
    }
    fitPlants(world, design);
    for (std::size_t id = 0; id < design.species.size(); ++id) {
        fitHerd(world, static_cast<SpeciesId>(id), design.species[id]);
        world.columns[id] = namesOf(design.species[id].columns);
    }
    fitFields(world, design);
    fitList(world, kSharedNumbers, design.memory,
            [](const Memory& memory) { return SharedNumber{.value = memory.start}; });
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
