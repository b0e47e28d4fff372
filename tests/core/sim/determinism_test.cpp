// The same design and seed give the same world, however it is run.
#include "core/design/design_files.h"
#include "core/engine/engine.h"
#include "core/sim/why_not.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

#include <atomic>
#include <climits>

using namespace warren;
using namespace warren::test;

namespace {

/// Crowded enough for threads, and uses every kind of contact between bands: long reach, swaps, marks,
/// digging, carrying, and creatures that make other species.
const std::string kMelee = R"(
name: melee
size: 200x330
level: open
species:
  - name: weed
    kind: plant
    pace: 3
    regrow: {min: 2, max: 9}
    roots: 0.8
    counts: ripe
    rules:
      - {name: hatch, chance: 0.001, do: {put: mite}}
      - {name: creep, chance: 0.05, target: {random_within: 2}, do: move}
      - {name: seed, chance: 0.3, target: {walk: 30}, do: {put: weed}}
  - name: mite
    kind: creature
    energy: {start: 20, upkeep: 1}
    diet: weed
    rules:
      - {name: pupate, chance: 0.01, do: {become: crab}}
      - {name: hop, target: {random_within: 28}, do: move, continue: true}
      - {name: feed, do: [{eat: 4}, take_seed], continue: true}
      - {name: sow, chance: 0.2, do: put_down, continue: true}
      - {name: split, if: [{energy: {min: 25}}, {count: kin, within: 2, max: 3}], do: breed}
  - name: crab
    kind: creature
    solid: true
    swaps_with: [crab, mole]
    lifespan: 60
    rules:
      - {name: bite, chance: 0.3, target: {neighbour: mite}, do: [{eat: 1}, {mark: scent, for: 5}]}
      - {name: track, chance: 0.5, target: {seen: [mite, foreign scent], within: 9}, do: approach}
      - {name: shove, target: random_neighbour, do: move}
  - name: mole
    kind: creature
    solid: true
    swaps_with: crab
    rules:
      - {name: heap, chance: 0.1, do: fill}
      - {name: dig, chance: 0.5, pattern: "%\n@", rotate: true, do: [dig, move]}
      - {name: roam, do: [{turn: any}, move]}
  - name: skater
    kind: creature
    rules:
      - {name: glide, chance: 0.5, pattern: "#\n@", rotate: true, do: [{turn: back}, move], continue: true}
      - {name: drift, if: {is: floor, at: left}, mirror: true, target: {neighbour: floor}, do: move}
start:
  - {release: skater, density: 0.05}
  - {release: weed, density: 0.3, ripe: 0.5}
  - {release: mite, density: 0.1}
  - {release: crab, density: 0.15}
  - {release: mole, density: 0.05}
events:
  - {name: cull, at: 10, delay: 5, do: [{remove: mite, area: [0, 50, 100, 100]}, {release: mite, count: 50}]}
)";

DesignPtr crowded(const QString& name)
{
    return name == "melee" ? designFrom(kMelee) : openDesign(name.toStdString(), {.size = Size{200, 330}});
}

void compareWorlds(Simulation& one, Simulation& other)
{
    QCOMPARE(hashOf(one.floors()), hashOf(other.floors()));
    QVERIFY(one.world().census == other.world().census);
    QVERIFY(std::ranges::equal(one.counts(), other.counts()));
    QCOMPARE(one.openCells(), other.openCells());
}

class DeterminismTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<int>("ticks");
        QTest::newRow("melee") << "melee" << 30;
        QTest::newRow("wolf-sheep") << "wolf-sheep" << 30;
        QTest::newRow("dwarf-halls") << "dwarf-halls" << 600;
    }

    void anyNumberOfThreadsGivesTheSameWorld()
    {
        QFETCH_GLOBAL(QString, scenario);
        QFETCH_GLOBAL(int, ticks);
        Simulation alone(crowded(scenario), 1);
        run(alone, ticks);
        for (const int threads : {2, 5}) {
            Simulation shared(alone.design(), threads);
            run(shared, ticks);
            QCOMPARE(shared.engine().threads.count(), threads);
            QVERIFY(shared.engine().threads.started() || scenario == "dwarf-halls");
            compareWorlds(alone, shared);
        }
    }

    void aFailureOnAnotherThreadReachesTheCaller()
    {
        Threads threads(3, 9);
        threads.expect(INT_MAX);
        std::atomic<int> done = 0;
        const auto shareOut = [&](int failing) {
            threads.run(1, INT_MAX, [&](int /*stage*/, int band, int /*thread*/) {
                if (band == failing)
                    throw std::length_error("full");
                ++done;
            });
        };
        QVERIFY_THROWS_EXCEPTION(std::length_error, shareOut(8));
        done = 0;
        shareOut(-1);
        QCOMPARE(done, 9);
    }

    void aCopyOfTheWorldHasTheSameFuture()
    {
        QFETCH_GLOBAL(QString, scenario);
        QFETCH_GLOBAL(int, ticks);
        Simulation straight(crowded(scenario), 1);
        Simulation copied(straight.design(), 1);
        for (int part = 0; part < 6; ++part) {
            run(straight, ticks / 6);
            run(copied, ticks / 6);
            World world = copied.world();
            checkWorld(world, *copied.design());
            copied = Simulation(straight.design(), world, 1);
            compareWorlds(straight, copied);
        }
    }

    void lookingAndAdoptingTheSameDesignChangeNothing()
    {
        QFETCH_GLOBAL(QString, scenario);
        Simulation plain(crowded(scenario), 1);
        Simulation watched(plain.design(), 1);
        for (int part = 0; part < 4; ++part) {
            run(plain, 5);
            run(watched, 5);
            forEachCreature(watched.world(), [&](SpeciesId species, const Creature& creature) {
                if (creature.id % 500 == 0)
                    whyNot(watched, species, creature);
            });
            watched.adopt(plain.design());
        }
        QCOMPARE(hashOf(watched.floors()), hashOf(plain.floors()));
    }

    void anotherSeedGivesAnotherFuture()
    {
        QFETCH_GLOBAL(QString, scenario);
        Simulation one(crowded(scenario), 1);
        Simulation other(one.design(), 1);
        other.reseed(99);
        run(one, 20);
        run(other, 20);
        other.reseed(one.world().seed);
        QVERIFY(hashOf(one.floors()) != hashOf(other.floors()));
    }
};

WARREN_TEST(DeterminismTest)

} // namespace

#include "determinism_test.moc"
