#include "core/history/food_web.h"

#include <algorithm>
#include <array>

namespace warren {
namespace {

/// Levels depend on each other where species eat each other, so they are found by repetition. A ring of
/// eaters with no other food would climb for ever, and stops at the number of members.
void settleTrophicLevels(FoodWeb& web)
{
    constexpr int kRounds = 64;
    std::array<double, kMaxSpecies> levels;
    levels.fill(1);
    for (int round = 0; round < kRounds; ++round) {
        std::array<double, kMaxSpecies> meals{};
        std::array<double, kMaxSpecies> weighted{};
        for (const FoodWeb::Link& link : web.links) {
            if (link.eater == link.food)
                continue;
            meals[link.eater] += link.meals;
            weighted[link.eater] += link.meals * levels[link.food];
        }
        for (FoodWeb::Member& member : web.members) {
            const SpeciesId id = member.species;
            if (meals[id] > 0)
                levels[id] = std::min<double>(1 + weighted[id] / meals[id], web.members.size());
            member.trophicLevel = levels[id];
        }
    }
}

} // namespace

FoodWeb foodWebOf(const Chart& chart, Range ticks)
{
    const std::vector<CensusSample>& samples = chart.census;
    if (samples.empty())
        return {ticks};
    const auto after = std::ranges::upper_bound(samples, ticks.min, {}, &CensusSample::tick);
    const auto first = after == samples.begin() ? after : after - 1;
    const auto last = std::ranges::lower_bound(first, samples.end() - 1, ticks.max, {}, &CensusSample::tick);

    FoodWeb web{{first->tick, last->tick}};
    SpeciesSet members;
    for (const auto& [key, meals] : censusBetween(first->census, last->census)) {
        if (key.figure != Figure::Meals || key.species >= kMaxSpecies || key.detail >= kMaxSpecies)
            continue;
        web.links.push_back({key.species, key.detail, meals});
        members.set(key.species).set(key.detail);
    }
    for (SpeciesId species = 0; species < kMaxSpecies; ++species)
        if (members[species])
            web.members.push_back({species});
    settleTrophicLevels(web);
    return web;
}

} // namespace warren
