// Any tick of a run can be reached again, in any order and under any budget.
#include "core/design/design_files.h"
#include "tests/support/histories.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

#include <numeric>
#include <random>

using namespace warren;
using namespace warren::test;

namespace {

struct StraightRun {
    QStringList states;
    std::vector<std::vector<std::int64_t>> counts; // By tick, then by species.
    std::vector<Census> census;
};

StraightRun straightRun(const DesignPtr& design, Tick ticks)
{
    StraightRun straight;
    for (Simulation simulation(design); simulation.tick() <= ticks; simulation.step()) {
        straight.states << stateOf(simulation);
        straight.counts.emplace_back(simulation.counts().begin(), simulation.counts().end());
        straight.census.push_back(simulation.world().census);
    }
    return straight;
}

Bucket trueBucket(const StraightRun& straight, std::size_t species, Tick first, Tick last)
{
    Bucket bucket{first, last, INT64_MAX, 0, 0};
    for (Tick tick = first; tick <= last; ++tick) {
        const std::int64_t count = straight.counts[tick][species];
        bucket = {first, last, std::min(bucket.min, count), std::max(bucket.max, count), bucket.sum + count};
    }
    return bucket;
}

bool tellsTheTruth(const Chart& chart, const StraightRun& straight)
{
    for (std::size_t species = 0; species < chart.populations.size(); ++species) {
        const std::vector<Bucket>& buckets = chart.populations[species];
        Tick next = buckets.front().first;
        for (const Bucket& bucket : buckets)
            if (bucket != trueBucket(straight, species, std::exchange(next, bucket.last + 1), bucket.last))
                return false;
        if (buckets.front().first > chart.first || buckets.back().last < chart.last)
            return false;
    }
    for (const CensusSample& sample : chart.census) {
        Census census = straight.census[sample.tick];
        std::erase_if(census, [](const auto& entry) {
            return entry.first.figure == Figure::RuleFired || entry.first.figure == Figure::RuleWasted;
        });
        if (sample.census != census)
            return false;
    }
    return chart.populations.size() == straight.counts.front().size() &&
           chart.census.front().tick <= chart.first && chart.census.back().tick >= chart.last;
}

} // namespace

class SeekingTest : public QObject {
    Q_OBJECT

private slots:
    void anyOrderEqualsAStraightRun_data()
    {
        QTest::addColumn<qint64>("budget");
        QTest::newRow("usual") << qint64{HistoryOptions().budget};
        QTest::newRow("tiny") << qint64{kTinyBudget.budget};
        QTest::newRow("none") << qint64{1};
    }

    void anyOrderEqualsAStraightRun()
    {
        QFETCH(qint64, budget);
        constexpr Tick kTicks = 200;
        const StraightRun straight = straightRun(busyDesign(), kTicks);
        History history(busyDesign(), {budget, 1});
        play(history, kTicks);
        const Chart chart = wholeChart(history);
        QVERIFY(tellsTheTruth(chart, straight));
        QCOMPARE(chart.populations.front().size(), kTicks + 1);

        std::vector<Tick> ticks(kTicks + 1);
        std::iota(ticks.begin(), ticks.end(), 0);
        std::ranges::shuffle(ticks, std::mt19937(7));
        for (const Tick tick : ticks) {
            QVERIFY(history.seek(tick));
            QCOMPARE(stateOf(history), straight.states[tick]);
        }
        QVERIFY(wholeChart(history) == chart);
    }

    /// Each visit to the end leaves a keyframe there, so this restores hundreds whatever the clock says.
    void rewindingAsItGoesChangesNothing()
    {
        constexpr Tick kTicks = 2500;
        const StraightRun straight = straightRun(busyDesign(), kTicks);
        History history(busyDesign(), {.budget = 160 << 10, .threads = 1});
        std::mt19937 random(3);
        while (history.lastTick() < kTicks) {
            history.seek(history.lastTick() - 3);
            play(history, std::min(13, kTicks - history.tick()));
            history.seek(static_cast<Tick>(random() % history.lastTick()));
            QCOMPARE(stateOf(history), straight.states[history.tick()]);
            QVERIFY(history.memoryUsed() <= 160 << 10);
        }
        const Chart coarse = wholeChart(history);
        QVERIFY(coarse.populations.front().size() < kTicks / 2);
        QVERIFY(tellsTheTruth(coarse, straight));
        QVERIFY(tellsTheTruth(history.chart(777, 1234, 20), straight));

        Tick rows = 0;
        history.visitCounts(kTicks, [&](Tick tick, std::span<const std::int64_t> counts) {
            rows += std::ranges::equal(counts, straight.counts[tick]);
            return true;
        });
        QCOMPARE(rows, kTicks + 1);
    }

    void steppingBackCrossesKeyframesAndEdits()
    {
        History history(busyDesign());
        QStringList states;
        for (Tick tick = 0; tick <= 90; ++tick, history.step()) {
            if (tick % 14 == 9)
                history.apply(floorAt({tick / 5, 2}), "Dig");
            states << stateOf(history);
            if (tick % 10 == 0) {
                history.seek(0);
                history.seek(tick);
            }
        }
        for (Tick tick = 90; tick >= 0; --tick) {
            history.seek(tick);
            QCOMPARE(stateOf(history), states[tick]);
        }
    }

    void everyShippedKindOfWorldRestores_data()
    {
        QTest::addColumn<QString>("scenario");
        for (const char* name : {"dwarf-halls", "ant-nest", "living-level", "fire-grassland", "wolf-sheep"})
            QTest::newRow(name) << name;
    }

    void everyShippedKindOfWorldRestores()
    {
        QFETCH(QString, scenario);
        const DesignPtr design = openDesign(scenario.toStdString(), {.size = Size{70, 70}});
        Simulation straight(design);
        History history(design);
        for (int round = 0; round < 20; ++round) {
            play(history, 15);
            run(straight, 15);
            history.seek(0);
            history.seek(history.lastTick());
            QCOMPARE(stateOf(history), stateOf(straight));
        }
    }

    void notesEventsAndExtinctions()
    {
        History history(busyDesign());
        play(history, 60);
        const SpeciesId mayfly = history.simulation().design()->speciesNamed("mayfly");
        const std::vector<Milestone> milestones = wholeChart(history).milestones;
        QCOMPARE(
            std::ranges::count(milestones, Milestone{Milestone::Kind::Event, 40, kNoSpecies, "more rats"}),
            1);

        const auto extinction = std::ranges::find(milestones, mayfly, &Milestone::species);
        QVERIFY(extinction != milestones.end());
        const std::vector<Bucket> counts = wholeChart(history).populations[mayfly];
        QCOMPARE(counts[extinction->tick - 1].max, 2);
        QCOMPARE(counts[extinction->tick].max, 0);
        QCOMPARE(history.tick(), 60);
    }

    void aSeekCanBeStopped()
    {
        History history(busyDesign(), {.budget = 1});
        play(history, 100);
        QVERIFY(!history.seek(90, [](Tick tick) { return tick < 30; }));
        QCOMPARE(stateOf(history), straightRun(busyDesign(), 30).states.back());
        QVERIFY(history.seek(5000));
        QCOMPARE(history.tick(), 100);
    }
};

WARREN_TEST(SeekingTest)
#include "seeking_test.moc"
