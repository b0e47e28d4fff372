// Creatures and plants alike, as onlookers see them, and what their numbers add up to.
#pragma once

#include "core/engine/layers.h"
#include "core/language/design.h"

namespace warren {

struct Individual {
    Point cell;
    Tick bornAt = 0;
    StateId state = 0;
    const Value* values = nullptr;      // By column of its species.
    const Creature* creature = nullptr; // Null for a plant.
};

class PlantReader {
public:
    explicit PlantReader(const World& world)
        : bornAt_(world[kPlantBornAt]), states_(world[kPlantStates]), values_(world[kPlantValues])
    {
    }

    /// For a cell that has a plant.
    Individual at(Point cell) const
    {
        return {cell, bornAt_[cell], states_.valueOr(cell, 0), plantValuesAt(values_, bornAt_.size(), cell)};
    }

private:
    const Grid<Tick>& bornAt_;
    const Grid<StateId>& states_;
    const PlantValues& values_;
};

template <class Visit>
void forEachIndividual(const World& world, const Design& design, SpeciesId species, Visit visit)
{
    const std::size_t columns = design.species[species].columns.size();
    for (const Band& band : world.herds[species])
        for (std::size_t slot = 0; slot < band.size(); ++slot)
            if (const Creature& one = band[slot]; !one.has(Creature::Gone))
                visit(Individual{one.cell, one.bornAt, one.state, band.valuesOf(slot, columns).data(), &one});
    if (design.species[species].kind != Kind::Plant)
        return;
    const Grid<SpeciesId>& plants = world[kPlants];
    const PlantReader reader(world);
    for (int y = 0; y < plants.height(); ++y)
        for (int x = 0; const SpeciesId plant : plants.row(y))
            if (const Point cell{x++, y}; plant == species)
                visit(reader.at(cell));
}

template <class Visit>
void forEachIndividual(const DungeonView& floors, const Design& design, SpeciesId species, Visit visit)
{
    for (const World& world : floors)
        forEachIndividual(world, design, species, std::ref(visit));
}

/// Of all that live. `sd` is that of the population, not of a sample.
struct Statistics {
    std::int64_t count = 0;
    double mean = 0;
    double sd = 0;
    double min = 0;
    double max = 0;
};

Statistics statisticsOf(const DungeonView& floors, const Design& design, const OwnNumber& number);

/// Under the name of each of its states, in their order.
std::vector<std::pair<std::string, std::int64_t>> countsByState(const DungeonView& floors,
                                                                const Design& design, SpeciesId species);

struct FieldFigures {
    double total = 0;
    double max = 0;
};

FieldFigures figuresOf(const DungeonView& floors, std::size_t field);

constexpr double amountOf(std::int64_t thousandths)
{
    return static_cast<double>(thousandths) * kFieldUnit / kOne;
}

/// How an inherited trait is spread over a species.
struct Distribution {
    static constexpr int kBins = 40;

    SpeciesId species = 0;
    std::string trait;
    Number min = 0; // The bins divide what lies between these evenly.
    Number max = 0;
    Number mean = 0;
    std::vector<std::int32_t> counts; // By bin.

    bool operator==(const Distribution&) const = default;
};

/// Of each inherited trait that somebody has.
std::vector<Distribution> distributionsOf(const DungeonView& floors, const Design& design);

} // namespace warren
