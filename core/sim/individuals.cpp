#include "core/sim/individuals.h"

#include <numeric>

namespace warren {

Statistics statisticsOf(const DungeonView& floors, const Design& design, const OwnNumber& number)
{
    std::int64_t count = 0;
    WideNumber sum = 0;
    Number min = kMaxNumber;
    Number max = -kMaxNumber;
    forEachIndividual(floors, design, number.species, [&](const Individual& one) {
        const Number value = one.values[number.column];
        ++count;
        sum += value;
        min = std::min(min, value);
        max = std::max(max, value);
    });
    if (count == 0)
        return {};
    const double mean = realFrom(static_cast<Number>(roundedQuotient<WideNumber>(sum, count)));
    double squares = 0;
    forEachIndividual(floors, design, number.species, [&](const Individual& one) {
        const double difference = realFrom(one.values[number.column]) - mean;
        squares += difference * difference;
    });
    return {count, mean, realFrom(numberFrom(std::sqrt(squares / static_cast<double>(count)))), realFrom(min),
            realFrom(max)};
}

std::vector<std::pair<std::string, std::int64_t>> countsByState(const DungeonView& floors,
                                                                const Design& design, SpeciesId species)
{
    std::vector<std::pair<std::string, std::int64_t>> counts;
    if (design.species[species].states.empty())
        return counts;
    std::array<std::int64_t, 256> byId{};
    forEachIndividual(floors, design, species, [&](const Individual& one) { ++byId[one.state]; });
    for (const SpeciesState& state : design.species[species].states)
        counts.emplace_back(state.name, byId[state.id]);
    return counts;
}

FieldFigures figuresOf(const DungeonView& floors, std::size_t field)
{
    std::int64_t total = 0;
    std::int32_t max = 0;
    for (const World& world : floors) {
        const std::span amounts = world[kFields][field].amounts.cells();
        total = std::accumulate(amounts.begin(), amounts.end(), total);
        max = std::max(max, std::ranges::max(amounts));
    }
    return {amountOf(total), amountOf(max)};
}

std::vector<Distribution> distributionsOf(const DungeonView& floors, const Design& design)
{
    std::vector<Distribution> distributions;
    for (const OwnNumber& trait : inheritedTraitsOf(design)) {
        const Heredity limits = trait.heredity.value_or(Heredity{});
        const double binsPerUnit =
            Distribution::kBins / std::max(realFrom(limits.max) - realFrom(limits.min), 1e-9);
        std::vector<std::int32_t> counts(Distribution::kBins);
        std::int64_t count = 0;
        WideNumber sum = 0;
        forEachIndividual(floors, design, trait.species, [&](const Individual& one) {
            const Number value = one.values[trait.column];
            ++counts[static_cast<int>(std::clamp((realFrom(value) - realFrom(limits.min)) * binsPerUnit, 0.,
                                                 Distribution::kBins - 1.))];
            ++count;
            sum += value;
        });
        if (count > 0)
            distributions.push_back({trait.species, trait.name, limits.min, limits.max,
                                     static_cast<Number>(sum / count), std::move(counts)});
    }
    return distributions;
}

} // namespace warren
