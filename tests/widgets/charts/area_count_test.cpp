// Counting a species in an area, and keeping that count true as the history changes.
#include "core/design/design_files.h"
#include "tests/support/histories.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "widgets/charts/area_count.h"

#include <numeric>
#include <random>

using namespace warren;
using namespace warren::test;

namespace {

void fillGaps(CountRecord& record, History& history)
{
    record.follow(history);
    while (const auto gap = record.firstGap())
        history.replay(gap->ticks.min, gap->ticks.max,
                       [&](Simulation& past) { return record.fill(past, gap->revision); });
}

/// From a straight replay, over the same ticks as `like`.
std::vector<Bucket> recounted(const History& history, const AreaCount& count, std::vector<Bucket> like)
{
    std::vector<std::int64_t> counts;
    history.replay(0, history.lastTick(), [&](Simulation& past) {
        counts.push_back(countIn(past, count));
        return true;
    });
    Tick next = 0;
    for (Bucket& bucket : like) {
        const Tick last = &bucket == &like.back() ? history.lastTick() : bucket.last;
        const std::span part = std::span(counts).subspan(next, last - next + 1);
        bucket = {next, last, std::ranges::min(part), std::ranges::max(part),
                  std::reduce(part.begin(), part.end())};
        next = last + 1;
    }
    return like;
}

class AreaCountTest : public QObject {
    Q_OBJECT

private slots:
    void onlyThoseInsideAreCounted()
    {
        const Simulation world = worldFrom("  [{name: rat, kind: creature}, {name: fern, kind: plant}]",
                                           {"r.ff.", //
                                            ".rrfr", //
                                            "f.r.f"});
        QCOMPARE(countIn(world, {0, 0, {1, 0, 3, 2}}), 2);
        QCOMPARE(countIn(world, {1, 0, {1, 0, 3, 2}}), 3);
        QCOMPARE(countIn(world, {1, 0, {4, 1, 90, 90}}), 1);
        QCOMPARE(countIn(world, {.species = 0, .zone = "nowhere"}), 0);
    }

    void thePartsOfAFloorAddUpToItsPopulations()
    {
        for (const char* scenario : {"wolf-sheep", "three-floors"}) {
            Simulation simulation(openDesign(scenario), 1);
            run(simulation, 20);
            const Size size = simulation.world().size();
            for (int floor = 0; floor < simulation.floorCount(); ++floor)
                for (const SpeciesId id : simulation.design()->listed)
                    QCOMPARE(
                        countIn(simulation, {id, floor, {0, 0, size.width / 2, size.height}}) +
                            countIn(simulation, {id, floor, {size.width / 2, 0, size.width, size.height}}),
                        simulation.countsOn(floor)[id]);
        }
    }

    void aZoneCountsAsItsCellsDo()
    {
        Simulation farm(openDesign("auto-farm"), 1);
        run(farm, 30);
        const SpeciesId crop = farm.design()->speciesNamed("glowcap");
        const std::int64_t inZone = countIn(farm, {.species = crop, .zone = "Spring Hall"});
        QCOMPARE(inZone, countIn(farm, {crop, 0, {6, 6, 19, 11}}));
        QVERIFY(inZone > 0 && inZone < farm.counts()[crop]);
    }

    void ticksThatArePlayedNeedNoReplay()
    {
        History history(busyDesign(), {.threads = 1});
        CountRecord record({history.simulation().design()->speciesNamed("rat"), 0, {0, 0, 12, 20}}, 8);
        record.follow(history);
        for (int tick = 0; tick < 70; ++tick) {
            history.step();
            record.follow(history);
        }
        QVERIFY(!record.firstGap());
        QCOMPARE(record.buckets(100).size(), 5);
        QCOMPARE(record.buckets(100), recounted(history, record.count(), record.buckets(100)));
    }

    void aRecordStaysTrueThroughRewindsEditsUndosAndBranches()
    {
        for (const std::size_t mostBuckets : {8, 1000}) {
            std::mt19937 random(mostBuckets);
            History history(busyDesign(), {.threads = 1});
            const SpeciesId rat = history.simulation().design()->speciesNamed("rat");
            CountRecord record({rat, 0, {0, 0, 12, 20}}, mostBuckets);
            std::vector<Receipt> receipts;
            for (int round = 0; round < 150; ++round) {
                switch (random() % 6) {
                case 0: history.seek(static_cast<Tick>(random() % (history.lastTick() + 1))); break;
                case 1:
                    receipts.push_back(history.apply(Change(Release{.species = rat, .count = 5}), "Rats"));
                    break;
                case 2:
                    if (!receipts.empty()) {
                        history.undo(receipts.back());
                        receipts.pop_back();
                    }
                    break;
                case 3: history.switchTo(history.branches()[random() % history.branches().size()].id); break;
                default:
                    for (auto ticks = random() % 12; ticks-- > 0; record.follow(history))
                        history.step();
                }
                if (random() % 3 == 0)
                    continue;
                fillGaps(record, history);
                const std::vector<Bucket> buckets = record.buckets(20);
                QVERIFY(!buckets.empty() && buckets.size() <= 21);
                QCOMPARE(buckets, recounted(history, record.count(), buckets));
            }
        }
    }

    void aReplayOfAPastThatHasChangedIsRefused()
    {
        History history(busyDesign(), {.threads = 1});
        play(history, 10);
        CountRecord record({0, 0, {0, 0, 12, 20}});
        record.follow(history);
        const CountRecord::Gap gap = record.firstGap().value_or(CountRecord::Gap());
        QCOMPARE(gap.ticks, (Range{0, 9}));
        history.seek(5);
        history.apply(floorAt({3, 3}), "Paint");
        record.follow(history);
        QVERIFY(!record.fill(Simulation(busyDesign(), 1), gap.revision));
        QVERIFY(record.buckets(20).empty());
    }
};

} // namespace

WARREN_TEST(AreaCountTest)
#include "area_count_test.moc"
