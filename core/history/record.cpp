#include "core/history/record.h"

#include <algorithm>
#include <bit>

namespace warren {
namespace {

constexpr std::size_t kFewestTallies = 256;
constexpr std::size_t kFewestSamples = 32;
constexpr std::size_t kMostSamples = 2048;
constexpr std::size_t kFewestMilestones = 256;
constexpr std::size_t kMostMilestones = 4096;
constexpr int kMostChartSamples = 256;

void absorb(Tally& tally, const Tally& other)
{
    tally = {std::min(tally.min, other.min), std::max(tally.max, other.max), tally.sum + other.sum};
}

/// The place in a species' tallies of the one that holds a tick.
std::size_t tallyIndex(const Record& record, Tick tick)
{
    return tick / record.tallyTicks - record.first / record.tallyTicks;
}

Range ticksOfTally(const Record& record, std::size_t index)
{
    const std::int64_t start = (record.first / record.tallyTicks + std::int64_t(index)) * record.tallyTicks;
    return {static_cast<Tick>(std::max<std::int64_t>(start, record.first)),
            static_cast<Tick>(std::min<std::int64_t>(start + record.tallyTicks, record.last) - 1)};
}

void noteCounts(Record& record, const Simulation& simulation)
{
    record.lastCounts.clear();
    for (std::size_t species = 0; species < simulation.counts().size(); ++species) {
        record.lastCounts.push_back(static_cast<std::int32_t>(simulation.counts()[species]));
        for (int floor = 0; floor < record.floors; ++floor)
            record.lastCounts.push_back(static_cast<std::int32_t>(simulation.countsOn(floor)[species]));
    }
    if (record.tallies.size() != record.lastCounts.size())
        record.tallies.resize(record.lastCounts.size(), std::vector<Tally>(record.tallyCount()));
}

void closeLastTick(Record& record)
{
    const std::size_t index = tallyIndex(record, record.last);
    for (std::size_t species = 0; species < record.tallies.size(); ++species) {
        const std::int32_t count = record.lastCounts[species];
        std::vector<Tally>& tallies = record.tallies[species];
        if (index == tallies.size())
            tallies.push_back({count, count, count});
        else
            absorb(tallies.back(), {count, count, count});
    }
    ++record.last;
}

/// A species that an edit brings back in the tick of its extinction is not extinct.
void forgetUndoneExtinctions(Record& record, const Simulation& simulation)
{
    const auto living = simulation.living();
    std::erase_if(record.milestones, [&](const Milestone& milestone) {
        return milestone.tick == record.last && milestone.kind == Milestone::Kind::Extinction &&
               (milestone.species >= living.size() || living[milestone.species] > 0);
    });
}

void coarsenTallies(Record& record)
{
    const std::size_t offset = record.first / record.tallyTicks % 2;
    for (std::vector<Tally>& tallies : record.tallies) {
        std::vector<Tally> coarse;
        coarse.reserve(tallies.size() / 2 + 1);
        for (std::size_t index = 0; index < tallies.size(); ++index) {
            if ((index + offset) / 2 == coarse.size())
                coarse.push_back(tallies[index]);
            else
                absorb(coarse.back(), tallies[index]);
        }
        tallies = std::move(coarse);
    }
    record.tallyTicks *= 2;
}

std::int64_t tallyBytes(const Record& record)
{
    // Room to grow doubles, so this is the most that they take.
    return static_cast<std::int64_t>(record.tallies.size() * 2 * record.tallyCount() * sizeof(Tally));
}

std::int64_t censusBytes(const Record& record)
{
    if (record.census.empty())
        return 0;
    // Totals only gain entries, so the last sample is about the largest.
    const StoredCensus& last = record.census.back();
    constexpr std::size_t kDistributionBytes =
        sizeof(Distribution) + Distribution::kBins * sizeof(std::int32_t);
    const auto sizeOf = [](const StoredFigures& figures) {
        return figures.entries.size() * sizeof(CensusEntry) +
               figures.distributions.size() * kDistributionBytes;
    };
    std::size_t bytes = sizeof(StoredCensus) + sizeOf(last);
    for (const StoredFigures& floor : last.floors)
        bytes += sizeof(StoredFigures) + sizeOf(floor);
    return static_cast<std::int64_t>(record.census.size() * bytes);
}

std::int64_t milestoneBytes(const Record& record)
{
    return static_cast<std::int64_t>(record.milestones.size() * 2 * sizeof(Milestone));
}

/// A species that keeps coming back, such as fire, dies out without end. Its first and last times stay.
void thinExtinctions(Record& record)
{
    std::array<std::size_t, 256> totals{};
    for (const Milestone& milestone : record.milestones)
        ++totals[milestone.species];
    std::array<std::size_t, 256> seen{};
    std::erase_if(record.milestones, [&](const Milestone& milestone) {
        const std::size_t place = ++seen[milestone.species];
        return milestone.kind == Milestone::Kind::Extinction && place % 2 == 0 &&
               place < totals[milestone.species];
    });
}

/// The smallest power of two, and at least `least`, that cuts the span into `pieces` or fewer.
std::int64_t strideFor(Range span, int pieces, Tick least)
{
    const auto wanted = static_cast<std::uint64_t>((span.max - span.min) / std::max(pieces, 1)) + 1;
    return std::max<std::int64_t>(static_cast<std::int64_t>(std::bit_ceil(wanted)), least);
}

std::vector<Bucket> bucketsOf(const Record& record, std::size_t species, Range span, std::int64_t stride)
{
    const auto from = static_cast<Tick>(std::max<std::int64_t>(span.min / stride * stride, record.first));
    const auto to =
        static_cast<Tick>(std::min<std::int64_t>((span.max / stride + 1) * stride - 1, record.last));
    const std::vector<Tally>& tallies = record.tallies[species];

    std::vector<Bucket> buckets;
    for (std::int64_t first = from; first <= to; first = (first / stride + 1) * stride) {
        const auto last = static_cast<Tick>(std::min<std::int64_t>((first / stride + 1) * stride - 1, to));
        Tally total{INT32_MAX, 0, 0};
        const std::size_t end = std::min(tallyIndex(record, last) + 1, tallies.size());
        for (std::size_t index = tallyIndex(record, static_cast<Tick>(first)); index < end; ++index)
            absorb(total, tallies[index]);
        if (const std::int32_t count = record.lastCounts[species]; last == record.last)
            absorb(total, {count, count, count});
        buckets.push_back({static_cast<Tick>(first), last, total.min, total.max, total.sum});
    }
    return buckets;
}

StoredFigures storedFigures(const DungeonView& floors, const Design& design)
{
    StoredFigures stored{{}, distributionsOf(floors, design)};
    for (const auto& [key, total] : censusOf(floors))
        if (key.figure != Figure::RuleFired && key.figure != Figure::RuleWasted)
            stored.entries.push_back({key, total});
    stored.entries.shrink_to_fit();
    return stored;
}

CensusSample sampleOf(const StoredCensus& stored, int floor)
{
    const StoredFigures& figures =
        floor >= 0 && floor < std::ssize(stored.floors) ? stored.floors[floor] : stored;
    CensusSample sample{stored.tick, {}, figures.distributions};
    for (const CensusEntry& entry : figures.entries)
        sample.census.emplace_hint(sample.census.end(), entry.key, entry.total);
    return sample;
}

/// From the last one at or before the span to the first one at or after it.
std::vector<CensusSample> samplesOf(const Record& record, Range span, std::int64_t stride, int floor)
{
    std::vector<CensusSample> samples;
    for (const StoredCensus& stored : record.census) {
        const bool onStride = stored.tick == record.first || stored.tick % stride == 0;
        if (!onStride || stored.tick < span.min / stride * stride || stored.tick == record.last)
            continue;
        samples.push_back(sampleOf(stored, floor));
        if (stored.tick >= span.max)
            return samples;
    }
    samples.push_back(sampleOf(record.lastCensus, floor));
    return samples;
}

} // namespace

std::size_t Record::tallyCount() const
{
    return last == first ? 0 : tallyIndex(*this, last - 1) + 1;
}

std::int64_t Record::bytes() const
{
    return tallyBytes(*this) + censusBytes(*this) + milestoneBytes(*this);
}

Record startRecord(Simulation& simulation)
{
    Record record{.first = simulation.tick(),
                  .last = simulation.tick(),
                  .floors = simulation.floorCount() > 1 ? simulation.floorCount() : 0};
    noteCounts(record, simulation);
    record.lastCensus = storedCensus(simulation);
    record.census.push_back(record.lastCensus);
    return record;
}

void extend(Record& record, Simulation& simulation, std::span<const std::int64_t> wasLiving)
{
    if (simulation.tick() > record.last) {
        closeLastTick(record);
        if (record.last % record.censusTicks == 0)
            record.census.push_back(storedCensus(simulation));
        for (const Event* event : simulation.eventsJustFired())
            record.milestones.push_back({Milestone::Kind::Event, record.last, kNoSpecies, event->name});
    } else {
        forgetUndoneExtinctions(record, simulation);
    }
    noteCounts(record, simulation);

    const auto living = simulation.living();
    for (std::size_t species = 0; species < wasLiving.size(); ++species)
        if (wasLiving[species] > 0 && living[species] == 0)
            record.milestones.push_back(
                {Milestone::Kind::Extinction, record.last, static_cast<SpeciesId>(species)});
}

void cutBack(Record& record, Simulation& simulation)
{
    const Tick tick = simulation.tick();
    const std::size_t kept = tick == record.first ? 0 : tallyIndex(record, tick - 1) + 1;
    for (std::vector<Tally>& tallies : record.tallies) {
        tallies.resize(kept);
        tallies.shrink_to_fit();
        if (kept == 0)
            continue;
        const Range ticks = ticksOfTally(record, kept - 1);
        const std::int64_t had = ticks.max - ticks.min + 1;
        const std::int64_t has = std::min(ticks.max + 1, tick) - ticks.min;
        std::int64_t& sum = tallies.back().sum;
        sum = sum / had * has + sum % had * has / had;
    }
    record.last = tick;
    noteCounts(record, simulation);
    std::erase_if(record.census, [&](const StoredCensus& sample) { return sample.tick > tick; });
    std::erase_if(record.milestones, [&](const Milestone& milestone) { return milestone.tick > tick; });
    forgetUndoneExtinctions(record, simulation);
    record.lastCensus = storedCensus(simulation);
}

void fit(Record& record, std::int64_t bytes)
{
    while (record.tallyCount() > 2 * kFewestTallies && tallyBytes(record) > bytes / 8 * 6)
        coarsenTallies(record);
    while (record.census.size() > 2 * kFewestSamples &&
           (record.census.size() > kMostSamples || censusBytes(record) > bytes / 8)) {
        record.censusTicks *= 2;
        std::erase_if(record.census, [&](const StoredCensus& sample) {
            return sample.tick != record.first && sample.tick % record.censusTicks != 0;
        });
    }
    if (record.milestones.size() > 2 * kFewestMilestones &&
        (record.milestones.size() > kMostMilestones || milestoneBytes(record) > bytes / 8))
        thinExtinctions(record);
}

StoredCensus storedCensus(Simulation& simulation)
{
    const DungeonView floors = simulation.floors();
    StoredCensus stored{storedFigures(floors, *simulation.design()), simulation.tick()};
    if (floors.size() > 1)
        std::ranges::transform(floors, std::back_inserter(stored.floors), [&](const World& floor) {
            return storedFigures(floor, *simulation.design());
        });
    return stored;
}

std::vector<Bucket> populationFrom(const Record& record, SpeciesId species, Range ticks, int buckets,
                                   int floor)
{
    const Tick first = std::clamp(ticks.min, record.first, record.last);
    const Range span{first, std::clamp(ticks.max, first, record.last)};
    return bucketsOf(record, record.seriesOf(species, floor), span,
                     strideFor(span, buckets, record.tallyTicks));
}

Chart chartFrom(const Record& record, Tick first, Tick last, int buckets, int floor)
{
    Chart chart;
    chart.first = std::clamp(first, record.first, record.last);
    chart.last = std::clamp(last, chart.first, record.last);
    const Range span{chart.first, chart.last};

    for (std::size_t species = 0; species < record.species(); ++species)
        chart.populations.push_back(
            populationFrom(record, static_cast<SpeciesId>(species), span, buckets, floor));
    chart.census = samplesOf(
        record, span, strideFor(span, std::min(buckets, kMostChartSamples), record.censusTicks), floor);
    std::ranges::copy_if(record.milestones, std::back_inserter(chart.milestones),
                         [&](const Milestone& milestone) { return span.contains(milestone.tick); });
    return chart;
}

} // namespace warren
