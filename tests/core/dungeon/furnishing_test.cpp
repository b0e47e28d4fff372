// Vaults, `connect`, and placing objects.
#include "core/analysis/level_analysis.h"
#include "core/design/level_edit.h"
#include "core/design/scenario_edits.h"
#include "core/history/history.h"
#include "tests/core/dungeon/dungeons.h"
#include <set>

using namespace warren;
using namespace warren::test;

namespace {

constexpr const char* kHut = R"(species: [{name: rat, habitat: {count: door, min: 9}}]
vaults:
  - vault: hut
    map: |
      ?#E##
      #$r.E
      #####
    legend: {$: {object: chest, gold: 50, code: "50"}, r: {release: rat}}
)";

int distanceBetween(const Object& one, const Object& other)
{
    return std::max(std::abs(one.cell.x - other.cell.x), std::abs(one.cell.y - other.cell.y));
}

class FurnishingTest : public QObject {
    Q_OBJECT

private slots:
    void aVaultIsBuiltAsItIsDrawn()
    {
        Simulation simulation = started(
            kHut + std::string("size: 9x7\nlevel: open\nstart: {vault: hut, at: [2, 2], as_drawn: true}"));
        QCOMPARE(signsOf(simulation),
                 "......... ......... ...#.##.. ..#...... ..#####.. ......... .........");
        QCOMPARE(areaOf(objectsOf(simulation, "vault").at(0)), Rect(2, 2, 5, 3));
        QCOMPARE(objectsOf(simulation, "chest").at(0),
                 (Object{"chest", {3, 3}, {{"gold", "50", Property::Is::Number}, {"code", "50"}}}));
        QCOMPARE(Point(creaturesOf(simulation, "rat").at(0).cell), Point(4, 3));
        QCOMPARE(std::ranges::count(simulation.world()[kLocks].cells(), Lock::AgainstDiggers), 14);
    }

    void whatIsPlacedInAVaultIsWithinItsWalls()
    {
        Simulation simulation =
            started(kHut + std::string("size: 9x7\nlevel: open\nstart: [{vault: hut, at: [2, 2], as_drawn: "
                                       "true}, {place: a, in: hut, count: 9}]"));
        QCOMPARE(objectsOf(simulation, "a").size(), 2);
        for (const Object& object : objectsOf(simulation, "a"))
            QVERIFY(Rect(4, 3, 2, 1).contains(object.cell));
    }

    void aVaultTakesAllEightPoses()
    {
        std::set<QString> levels;
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            Simulation simulation =
                started(kHut + std::string("size: 11x11\nstart: {vault: hut, at: centre}"), seed);
            levels.insert(signsOf(simulation));
        }
        QCOMPARE(levels.size(), 8);
    }

    void vaultsKeepTheirMarginAndSayWhenNoMoreFit()
    {
        Simulation simulation = started(kHut + std::string("size: 40x30\nstart: {vault: hut, count: 99}"));
        const std::vector<Object> vaults = objectsOf(simulation, "vault");
        QVERIFY(vaults.size() > 10);
        for (const Object& one : vaults) {
            const Rect box = areaOf(one);
            forEachCell({box.x - 2, box.y - 2, box.width + 4, box.height + 4}, [&](Point cell) {
                QVERIFY(terrainAt(simulation.world().terrain, cell) != Terrain::Bedrock);
                QCOMPARE(std::ranges::count_if(vaults,
                                               [&](const Object& any) { return areaOf(any).contains(cell); }),
                         box.contains(cell));
            });
        }
        QVERIFY(warningsOf(simulation)
                    .contains("of 99 vaults fit at tick 0: with its margin, 'hut' needs 9x7 cells"));
        simulation = started(
            kHut + std::string("size: 20x20\nstart: [{place: a, at: [4, 4]}, {vault: hut, at: [5, 5]}]"));
        QVERIFY(warningsOf(simulation)
                    .contains("the vault 'hut' does not fit at tick 0: there is an object at 4,4"));
    }

    void everyEntranceGetsAWay()
    {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            Simulation simulation =
                started(kHut + std::string("size: 40x30\nstart: [{paint: floor, area: [2, 2, 4, 4]}, {vault: "
                                           "hut, count: 3}, connect]"),
                        seed);
            const World& world = simulation.world();
            QCOMPARE(regionsOf(world.terrain).list.size(), 1);
            CellSet outside = openCellsOf(world.terrain);
            for (const Object& type : world[kObjects])
                forEachCell(areaOf(type), [&](Point cell) {
                    outside[cell] = outside[cell] && world[kLocks][cell] == Lock::None;
                });
            int entrances = 0;
            forEachCell(wholeOf(world.size()), [&](Point cell) {
                entrances += int{isOpen(world.terrain[cell]) && !outside[cell] && sidesIn(outside, cell) > 0};
            });
            QCOMPARE(entrances, 6);
        }
    }

    void connectDigsTheShortestWayRoundLocks()
    {
        const std::string level = levelOf("####### ..###.. ####### #######");
        Simulation simulation = started(level + "start: connect");
        QCOMPARE(signsOf(simulation), "####### ....... ####### #######");
        simulation = started(level + "start: [{paint: lock, area: [3, 0, 1, 3]}, connect]");
        QCOMPARE(simulation.openCells(), 4 + 7);
        QCOMPARE(regionsOf(simulation.world().terrain).list.size(), 1);
        simulation = started(level + "start: [{paint: gap, area: [3, 0, 1, 4]}, connect]");
        QCOMPARE(simulation.openCells(), 4);
        QVERIFY(
            warningsOf(simulation).endsWith("found no way round bedrock, gaps and locks to 2 cells at 5,1"));
    }

    void objectsGoWhereTheyAreAsked_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("count");
        QTest::addColumn<QRect>("within");
        QTest::newRow("room") << "in: room, count: 20" << 9 << QRect(0, 0, 3, 3);
        QTest::newRow("corridor") << "in: corridor, count: 5" << 5 << QRect(3, 1, 6, 1);
        QTest::newRow("dead end") << "in: dead_end" << 1 << QRect(8, 1, 1, 1);
        QTest::newRow("area") << "area: [4, 0, 2, 2], count: 2" << 2 << QRect(4, 1, 2, 1);
        QTest::newRow("farthest") << "farthest_from: gem, in: room" << 1 << QRect(0, 0, 1, 3);
    }

    void objectsGoWhereTheyAreAsked()
    {
        QFETCH(const QString, keys);
        QFETCH(const QRect, within);
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            Simulation simulation =
                started(levelOf("...###### ......... ...###### ######### ####...##") +
                            "start: [{place: gem, at: [6, 1]}, {place: a, " + keys.toStdString() + "}]",
                        seed);
            QTEST(static_cast<int>(objectsOf(simulation, "a").size()), "count");
            for (const Object& object : objectsOf(simulation, "a"))
                QVERIFY(within.contains(object.cell.x, object.cell.y));
        }
    }

    void anObjectThatWasDraggedIsNeverDoubled()
    {
        History history(designFrom("size: 30x30\nlevel: open"));
        history.step();
        history.apply(Change(ObjectPlacement{{"gem"}}), "Scatter");
        for (const Point to : {Point{1, 1}, Point{2, 2}}) {
            const Point from = objectsOf(history.simulation(), "gem").at(0).cell;
            history.apply(Change(ObjectRemoval{"gem", {{from.x, from.y, 1, 1}}}), "Move");
            history.apply(Change(ObjectPlacement{{"gem"}, 1, to}), "Move");
        }
        Draft draft(
            *withFurnishings(history.simulation().design(), history.handMadeChanges(), history.edits()));
        for (const int seed : {1, 2}) {
            draft.settings.seed = seed;
            Simulation again(draft.design());
            again.step();
            QCOMPARE(objectsOf(again, "gem").size(), 1);
            QCOMPARE(objectsOf(again, "gem")[0].cell == Point(2, 2), seed == 1);
        }
    }

    void aStartThatIsPlacedOnAFurnishedFloorLeavesItsPastAlone()
    {
        const DesignPtr design = designFrom(
            "size: 9x9\nlevel: open\nmarkers: {start: [0, 0]}\nstart: {place: boss, farthest_from: start}");
        History history(design);
        LevelEdit edit(Draft(*design), *design, contentsOf(history.simulation().world(), *design));
        edit.put({"start", {4, 4}});
        for (const Edit& step : edit.finish())
            history.apply(step, "Place");
        Draft draft(*history.simulation().design());
        QVERIFY(
            keepChanges(draft, *history.simulation().design(), history.handMadeChanges(), history.edits()));
        Simulation again(draft.design());
        QCOMPARE(layoutsOf(again)[0].objects, (std::vector<Object>{{"boss", {8, 8}}, {"start", {4, 4}}}));
    }

    void objectsKeepApartFromTheirType()
    {
        Simulation simulation = started("size: 40x40\nlevel: open\nstart: [{place: a, count: 3, apart: 10}, "
                                        "{place: a, count: 99, apart: 10}]");
        const std::vector<Object> objects = objectsOf(simulation, "a");
        QVERIFY(objects.size() >= 9);
        for (const Object& one : objects)
            QCOMPARE(std::ranges::count_if(
                         objects, [&](const Object& other) { return distanceBetween(one, other) < 10; }),
                     1);
        QVERIFY(warningsOf(simulation).endsWith("no more are 10 cells apart"));
    }
};

WARREN_TEST(FurnishingTest)

} // namespace

#include "furnishing_test.moc"
