// What holds of any design. WARREN_DESIGNS=N tries more of them.
#include "core/history/keyframe.h"
#include "core/history/recording.h"
#include "core/language/client.h"
#include "core/saving/level_list.h"
#include "core/saving/snapshot.h"
#include "core/sim/why_not.h"
#include "core/words/words.h"
#include "tests/support/folder.h"
#include "tests/support/histories.h"
#include "tests/support/random_designs.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <set>

using namespace warren;
using namespace warren::test;

namespace {

void addDesigns(int usual)
{
    QTest::addColumn<int>("seed");
    for (int seed = 0; seed < std::max(usual, qEnvironmentVariableIntValue("WARREN_DESIGNS")); ++seed)
        QTest::addRow("%d", seed) << seed;
}

/// It ends early in one that breeds without bound.
World worldAfter(Simulation simulation, Tick ticks)
{
    while (simulation.tick() < ticks && simulation.creatures() < 30'000)
        simulation.step();
    return simulation.world();
}

bool isSameRun(const World& one, const World& other)
{
    return hashOf(one) == hashOf(other) && one.census == other.census && one[kDugAt] == other[kDugAt];
}

/// The chart was made by the version that ran it, and the world is counted by this one.
bool countsAsCharted(History& history)
{
    const Chart chart = history.chartOf(history.branch(), history.tick(), history.tick(), 1);
    return std::ranges::equal(history.simulation().counts(), chart.populations, {}, {},
                              [](const auto& line) { return line.back().sum; });
}

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void noSpeedUpChangesAResult_data() { addDesigns(40); }

    void noSpeedUpChangesAResult()
    {
        const QFETCH(int, seed);
        const DesignPtr design = designFrom(randomScenario(seed));
        const World usual = worldAfter(Simulation(design, 1), 20);
        QVERIFY(isSameRun(worldAfter(Simulation(design, 3), 20), usual));
        Speedups none;
        for (bool Speedups::* const speedup :
             {&Speedups::classes, &Speedups::boards, &Speedups::guards, &Speedups::ringFilter,
              &Speedups::memos, &Speedups::lazyLists, &Speedups::restingFields}) {
            Speedups others;
            others.*speedup = none.*speedup = false;
            QVERIFY(isSameRun(worldAfter(Simulation(design, 1, others), 20), usual));
        }
        QVERIFY(isSameRun(worldAfter(Simulation(design, 1, none), 20), usual));
    }

    void aSavedWorldHasTheSameFuture_data() { addDesigns(40); }

    void aSavedWorldHasTheSameFuture()
    {
        const QFETCH(int, seed);
        const DesignPtr design = designFrom(randomScenario(seed));
        const World saved = decodedWorld(encodedWorld(worldAfter(Simulation(design, 1), 11)), *design);
        QVERIFY(
            isSameRun(worldAfter(Simulation(design, saved, 1), 20), worldAfter(Simulation(design, 1), 20)));
    }

    void aDungeonHasOneFuture_data() { addDesigns(12); }

    void aDungeonHasOneFuture()
    {
        const QFETCH(int, seed);
        const DesignPtr design = designFrom(randomDungeon(seed));
        Simulation usual(design, 1);
        Simulation threaded(design, 7);
        run(usual, 3);
        Dungeon saved;
        for (const World& world : usual.floors())
            saved.push_back(decodedWorld(encodedWorld(world), *design));
        Simulation restored(design, saved, 1, {.classes = false, .memos = false, .lazyLists = false});
        while (usual.tick() < 12 && usual.creatures() < 30'000)
            usual.step();
        for (Simulation* other : {&threaded, &restored}) {
            run(*other, usual.tick() - other->tick());
            QCOMPARE(hashOf(other->floors()), hashOf(usual.floors()));
            QVERIFY(censusOf(other->floors()) == censusOf(usual.floors()));
        }
        std::set<CreatureId> ids;
        for (const World& world : usual.floors())
            forEachCreature(world, [&](SpeciesId, const Creature& one) { ids.insert(one.id); });
        QCOMPARE(std::ssize(ids), usual.creatures());
    }

    void whyNotNamesTheRuleThatTheNextTurnFollows_data() { addDesigns(40); }

    void whyNotNamesTheRuleThatTheNextTurnFollows()
    {
        const QFETCH(int, seed);
        const DesignPtr design = designFrom(randomScenario(seed));
        const World before = worldAfter(Simulation(design, 1), 3);
        std::map<SpeciesId, Creature> samples;
        forEachCreature(before, [&](SpeciesId species, const Creature& one) { samples[species % 3] = one; });
        forEachCreature(before, [&](SpeciesId species, const Creature& one) {
            if (samples[species % 3].id != one.id)
                return;
            Simulation simulation(design, before, 1);
            const Forecast forecast = whyNot(simulation, species, one, Patience::Long);
            QCOMPARE(hashOf(simulation.floors()), hashOf(before));
            QVERIFY(forecast.basis != Forecast::Basis::Now);
            if (forecast.basis != Forecast::Basis::NextTurn)
                return;
            std::uint32_t last = 0;
            for (std::uint32_t number = 1; const Verdict& verdict : forecast.verdicts) {
                QVERIFY(!verdict.isFollowed ||
                        (verdict.isLucky && verdict.outcome == Verdict::Outcome::Applies));
                last = verdict.isFollowed ? number : last;
                ++number;
            }
            run(simulation, forecast.tick - before.tick);
            forEachCreature(simulation.world(), [&](SpeciesId, const Creature& later) {
                if (later.id == one.id && later.recentRules != 0) // It has none if it has become another.
                    QCOMPARE(later.recentRules & 0xff, last != 0 ? last : one.recentRules & 0xff);
            });
        });
    }

    void aRunOfTheFirstVersionOpensWholeAndPlaysOn()
    {
        const QFileInfoList runs = QDir(WARREN_SOURCE_DIR "/tests/samples/runs").entryInfoList({"*.warren"});
        QVERIFY(!runs.empty());
        for (const QFileInfo& file : runs) {
            History old = openSnapshot(file.filePath().toStdString());
            QVERIFY(countsAsCharted(old));
            const Tick end = old.tick();
            const Simulation& simulation = old.simulation();
            const World later =
                worldAfter(Simulation(simulation.design(), old.simulation().world(), 3), end + 5);
            play(old, later.tick - end);
            QVERIFY(isSameRun(old.simulation().world(), later));
        }
    }

    void aListOfTheFirstVersionOpensWhole()
    {
        const LevelList list = openLevelList(WARREN_SOURCE_DIR "/tests/samples/version-1.levels");
        QCOMPARE(list.size(), 2);
        for (const ListedLevel& level : list) {
            History old = historyOf(level, "");
            QCOMPARE(old.tick(), 300);
            QVERIFY(countsAsCharted(old));
        }
    }

    void aDeclaredLayerIsHashedSizedAndChecked()
    {
        static constexpr Layer<std::int32_t> kWear({.name = "wear", .tag = 200});
        static constexpr Layer<std::int32_t> kTwin({.name = "twin", .tag = 200});
        const DesignPtr design = designFrom("size: 10x10");
        World world = Simulation(design).world();
        const std::int64_t bytes = bytesOf(world);
        world.add(kWear);
        QVERIFY(bytesOf(world) >= bytes + 400);
        const std::string hash = hashOf(world);
        ++world.make(kWear)[{9, 9}];
        QVERIFY(hashOf(world) != hash);
        QVERIFY_THROWS_EXCEPTION(std::logic_error, world.add(kTwin));
        world.make(kWear) = Grid<std::int32_t>({3, 3});
        QCOMPARE(refusalOf([&] { checkWorld(world, *design); }), "the world has impossible wear");
    }

    void noTwoDeclarationsShareATag()
    {
        QVERIFY(declaredState().size() > kEngineState.size());
        QVERIFY(std::ranges::adjacent_find(declaredState(), {}, &Declaration::tag) == declaredState().end());
    }
};

WARREN_TEST(PropertiesTest)

} // namespace

#include "properties_test.moc"
