#include "core/history/extinction/evidence.h"

#include "core/history/extinction/explanation.h"

#include <algorithm>
#include <ranges>

namespace warren {
namespace {

constexpr int kMostBuckets = 16384;
constexpr Tick kLongPeace = 5;        // Times the length of the fall that follows it.
constexpr std::int64_t kRemnant = 10; // Fewer than this are the end of an earlier fall.

const StoredFigures& figuresOn(const StoredCensus& sample, int floor)
{
    return floor >= 0 && floor < std::ssize(sample.floors) ? sample.floors[floor] : sample;
}

Census censusOn(const StoredCensus& sample, int floor)
{
    Census census;
    for (const CensusEntry& entry : figuresOn(sample, floor).entries)
        census.emplace_hint(census.end(), entry.key, entry.total);
    return census;
}

const StoredCensus& sampleUpTo(const Record& record, Tick tick)
{
    const auto after = std::ranges::upper_bound(record.census, tick, {}, &StoredCensus::tick);
    return after == record.census.begin() ? *after : *(after - 1);
}

/// A sample is taken before the edits of its tick, so only a later one is sure to hold them.
const StoredCensus& sampleAfter(const Record& record, Tick tick)
{
    const auto after = std::ranges::upper_bound(record.census, tick, {}, &StoredCensus::tick);
    return after == record.census.end() ? record.lastCensus : *after;
}

} // namespace

std::vector<Bucket> Evidence::counts(SpeciesId species, Range ticks) const
{
    return populationFrom(record, species, ticks, kMostBuckets, floor);
}

Bucket Evidence::highest(SpeciesId species, Range ticks) const
{
    const std::vector<Bucket> buckets = counts(species, ticks);
    return std::ranges::max(std::views::reverse(buckets), {}, &Bucket::max);
}

Bucket Evidence::lowest(SpeciesId species, Range ticks) const
{
    return std::ranges::min(counts(species, ticks), {}, &Bucket::min);
}

double Evidence::mean(SpeciesId species, Range ticks) const
{
    const std::vector<Bucket> buckets = counts(species, ticks);
    double sum = 0;
    for (const Bucket& bucket : buckets)
        sum += static_cast<double>(bucket.sum);
    return sum / (buckets.back().last - buckets.front().first + 1);
}

Period Evidence::during(Range ticks) const
{
    const StoredCensus& first = sampleUpTo(record, ticks.min);
    const StoredCensus& last = sampleAfter(record, ticks.max);
    return {{first.tick, last.tick}, censusBetween(censusOn(first, floor), censusOn(last, floor))};
}

Tick Evidence::whenReached(CensusKey key, const Period& period, double share) const
{
    const auto totalIn = [&](const StoredCensus& sample) {
        return static_cast<double>(figureOf(censusOn(sample, floor), key));
    };
    const double wanted = totalIn(sampleUpTo(record, period.ticks.min)) +
                          share * static_cast<double>(figureOf(period.census, key));
    const auto found = std::ranges::lower_bound(record.census, wanted, {}, totalIn);
    return found == record.census.end() ? period.ticks.max
                                        : std::clamp(found->tick, period.ticks.min, period.ticks.max);
}

Tick Evidence::startOfLastMeals(SpeciesId eater, std::int64_t meals, Tick tick) const
{
    const auto mealsIn = [&](const StoredCensus& sample) {
        return totalOf(censusOn(sample, floor), Figure::Meals, eater);
    };
    const auto after =
        std::ranges::upper_bound(record.census, mealsIn(sampleUpTo(record, tick)) - meals, {}, mealsIn);
    return after == record.census.begin() ? record.first : std::min((after - 1)->tick, tick);
}

Tick Evidence::arrival(SpeciesId species, Tick tick) const
{
    const Tick gone = lastExtinction(record, species, tick - 1).value_or(record.first);
    for (const Bucket& bucket : counts(species, {gone, tick}))
        if (bucket.max > 0)
            return std::max(bucket.first, gone);
    return gone;
}

Fall Evidence::finalFall(SpeciesId species, Tick extinction) const
{
    const Tick arrived = arrival(species, extinction);
    const std::vector<Bucket> buckets = counts(species, {arrived, extinction});
    const std::int64_t fewest = std::min(kRemnant, (std::ranges::max(buckets, {}, &Bucket::max).max + 1) / 2);
    Fall fall{species, {extinction, extinction}};
    // Going back, the fall grows with each count that is clearly higher. It is whole once the species is seen
    // to have kept up its numbers before it, for as long as the fall took.
    for (const Bucket& bucket : std::views::reverse(buckets)) {
        if (bucket.max * 5 <= fall.from * 6)
            continue;
        const Range steady{bucket.last, fall.ticks.min};
        if (fall.from >= std::max<std::int64_t>(fewest, 1) &&
            steady.max - steady.min >= extinction - fall.ticks.min &&
            2 * totalOf(during(steady).census, Figure::Births, species) >= fall.from)
            break;
        // Those that were left in peace for long, and then hunted down, did not die of what came before.
        if (steady.max - steady.min >= kLongPeace * (extinction - fall.ticks.min + 1) &&
            totalOf(during({steady.min, (steady.min + steady.max) / 2}).census, Figure::KilledBy, species) *
                    4 <
                totalOf(during(fall.ticks).census, Figure::KilledBy, species))
            break;
        fall.from = bucket.max;
        fall.ticks.min = std::max(bucket.first, arrived);
    }
    return fall;
}

Evidence Evidence::whereMost(CensusKey key, Range ticks) const
{
    const std::int64_t total = figureOf(during(ticks).census, key);
    for (int one = 0; floor == kAllFloors && total > 0 && one < record.floors; ++one)
        if (const Evidence there{record, one}; 3 * figureOf(there.during(ticks).census, key) >= 2 * total)
            return there;
    return *this;
}

} // namespace warren
