#include "core/design/design_files.h"
#include "core/design/floor_edits.h"
#include "core/design/library.h"
#include "core/engine/layers.h"
#include "core/farm/plan.h"
#include "core/saving/scenario_text.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

using namespace warren;
using namespace warren::test;

namespace {

/// As the window restarts it.
template <class Change>
DesignPtr revised(const DesignPtr& design, Change change)
{
    Draft draft(*design);
    change(draft, *design);
    draft.roster = {};
    return draft.design();
}

DesignPtr withFloor(const DesignPtr& design, const std::string& what)
{
    return revised(design, [&](Draft& draft, const Design& old) { addFloor(draft, old, what); });
}

DesignPtr withoutFloor(const DesignPtr& design, int floor)
{
    return revised(design, [&](Draft& draft, const Design& old) { removeFloor(draft, old, floor); });
}

DesignPtr withCopy(const DesignPtr& design, int floor)
{
    return revised(design, [&](Draft& draft, const Design& old) { duplicateFloor(draft, old, floor); });
}

DesignPtr moved(const DesignPtr& design, int from, int to)
{
    return revised(design, [&](Draft& draft, const Design& old) { moveFloor(draft, old, from, to); });
}

QStringList firstFloorAt(const DesignPtr& design, Tick tick)
{
    Simulation simulation(design, 1);
    run(simulation, tick);
    return sceneOf(simulation);
}

/// Each floor's title, its doors, and its stairs down.
QString outlineOf(const DesignPtr& design)
{
    Simulation simulation(design, 1);
    run(simulation, 3);
    QStringList floors;
    for (const World& world : simulation.floors())
        floors << QString("%1 %2 %3")
                      .arg(design->scenario.floor(world.floor).title.c_str())
                      .arg(std::ranges::count(world.terrain.cells(), Terrain::Door))
                      .arg(std::ranges::count(world[kKinds].cells(), kStairsDown));
    return floors.join(", ");
}

const std::string kThree = R"(size: 20x20
floors:
  - {name: a, level: open, events: [{at: 1, do: {stairs: 1}}]}
  - {name: b, level: open}
  - {name: c, level: open}
floor_seeds: {2: 7}
start:
  - {paint: door, area: [1, 1, 1, 1], floor: 1}
  - {paint: door, area: [1, 1, 2, 1], floor: 2}
events:
  - {at: 2, do: {paint: door, area: [1, 1, 3, 1], floor: 3}}
  - {at: 2, do: {stairs: 2, floor: 2}}
)";

} // namespace

class FloorEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aRemovedFloorTakesItsMarkers()
    {
        const DesignPtr design =
            designFrom("size: 12x8\nfloors: [{level: open}, {level: open}, {level: open}]\n"
                       "markers: {start: [2, 2], altar: [3, 3], exit: [9, 5]}");
        const auto markersWithout = [&](int floor) {
            QStringList names;
            for (const Draft rest(*withoutFloor(design, floor));
                 const Node& marker : rest[Address{} / "markers"].items)
                names << marker.key.c_str();
            return names.join(' ');
        };
        QCOMPARE(markersWithout(0), "exit");
        QCOMPARE(markersWithout(1), "start altar exit");
        QCOMPARE(markersWithout(2), "start altar");
    }

    void theFirstFloorIsWhatTheScenarioWas()
    {
        for (const Source& source : shippedSources(Source::Kind::Scenario)) {
            DesignPtr plain = openDesign(source.name);
            if (!plain->scenario.floors.empty())
                continue;
            if (!plain->scenario.level)
                plain = openDesign(source.name, {.seed = 3, .size = Size{48, 40}});
            const DesignPtr dungeon = withFloor(withFloor(plain, "rock"), "dwarves");
            QCOMPARE(dungeon->scenario.floorCount(), 3);
            QVERIFY2(firstFloorAt(dungeon, 60) == firstFloorAt(plain, 60), source.name.c_str());
            QCOMPARE(farmPlanOf(*dungeon) != nullptr, farmPlanOf(*plain) != nullptr);
        }
    }

    void anyShippedScenarioCanBeAFloorTwice()
    {
        const DesignPtr first = withFloor(openDesign("maze"), "open");
        for (const Source& source : shippedSources(Source::Kind::Scenario)) {
            if (const DesignPtr own = openDesign(source.name);
                own->scenario.level || !own->scenario.floors.empty())
                continue;
            const DesignPtr twice = withFloor(withFloor(first, source.name), source.name);
            QCOMPARE(twice->scenario.turns, Turns::Shuffled);
            QCOMPARE(withoutFloor(twice, 2)->listed.size(), twice->listed.size());
            QCOMPARE(withoutFloor(withoutFloor(twice, 3), 2)->listed.size(), first->listed.size());
        }
    }

    void commentsMoveWithTheirKeys()
    {
        const DesignPtr plain = designFrom("# Mine.\nname: pit\nsize: 9x9\n# The way in.\nstart:\n"
                                           "  - {paint: floor, area: [1, 1, 2, 2]}  # A hall.\nseed: 4\n");
        QCOMPARE(withFloor(plain, "open")->sources.files.front().text.c_str(),
                 "# Mine.\nname: pit\nsize: 9x9\nseed: 4\nfloors:\n  - name: pit\n    size: 9x9\n    # The "
                 "way in.\n"
                 "    start:\n      - {paint: floor, area: [1, 1, 2, 2]}  # A hall.\n  - {size: 9x9, level: "
                 "open}\n");
        QCOMPARE(withFloor(designFrom("{size: 9x9, level: open}"), "rock")->scenario.floor(0).start,
                 Start::Open);
    }

    void anImportedLevelBecomesTheFirstFloors()
    {
        Level level({12, 9}, Terrain::Rock);
        level[{3, 4}] = Terrain::Door;
        const DesignPtr plain = openDesign("dwarves", {.level = std::make_shared<const Level>(level)});
        const DesignPtr dungeon = designFrom(bundledDesign(*withFloor(plain, "rock")));
        QCOMPARE(firstFloorAt(dungeon, 20), firstFloorAt(plain, 20));
        QCOMPARE(dungeon->scenario.floor(1).start, Start::Rock);
    }

    void changesSeedsAndStairsFollowTheirFloor()
    {
        const DesignPtr three = designFrom(kThree);
        const auto seedsOf = [](const DesignPtr& design) {
            QStringList seeds;
            for (const Draft draft(*design); const Node& seed : draft[Address{} / "floor_seeds"].items)
                seeds << QString::fromStdString(seed.key + "=" + seed.text);
            return seeds.join(' ');
        };
        QCOMPARE(outlineOf(three), "a 1 1, b 2 2, c 3 0");
        QCOMPARE(outlineOf(moved(three, 1, 0)), "b 2 2, a 1 1, c 3 0");
        QCOMPARE(seedsOf(moved(three, 1, 0)), "1=7");
        QCOMPARE(outlineOf(moved(three, 0, 2)), "b 2 2, c 3 1, a 1 0");
        QCOMPARE(outlineOf(withCopy(three, 1)), "a 1 1, b 2 2, b 2 2, c 3 0");
        QCOMPARE(seedsOf(withCopy(three, 1)), "2=7 3=7");
        QCOMPARE(outlineOf(withoutFloor(three, 1)), "a 1 1, c 3 0");
        QCOMPARE(seedsOf(withoutFloor(three, 1)), "");
        QCOMPARE(outlineOf(withoutFloor(withoutFloor(three, 2), 1)), "a 1 0");
        QVERIFY_THROWS_EXCEPTION(InputError, withoutFloor(designFrom("floors: [maze]"), 0));
    }

    void aChangeByHandFollowsItsFloor()
    {
        const auto floorsOf = [](int named, const FloorOrder& order, int before) {
            QList<int> floors;
            for (const Change& change : followingOrder(Paint{.floor = named}, order, before))
                floors << floorOf(change);
            return floors;
        };
        QCOMPARE(floorsOf(0, {0, kNewFloor}, 1), QList{1});
        QCOMPARE(floorsOf(1, {1, 2, 0}, 3), QList{3});
        QCOMPARE(floorsOf(2, {0, 1, 1}, 2), (QList{2, 3}));
        QCOMPARE(floorsOf(2, {0, 2}, 3), QList<int>());
    }

    void aRemovedFloorLeavesWhatOthersNeed()
    {
        const DesignPtr design = designFrom("size: 20x20\nset: {wolf.breed: 0.5}\nfloors:\n"
                                            "  - species: [{name: rabbit, about: Mine.}]\n"
                                            "  - start: [{release: rabbit}]\n  - wolf-sheep\nturns: listed");
        const DesignPtr rest = withoutFloor(withoutFloor(design, 0), 1);
        QCOMPARE(rest->species[rest->speciesNamed("rabbit")].about, "Mine.");
        QCOMPARE(traitNamed(*rest, "wolf", "breed").value, 0.5);
    }

    void newStairsJoinEveryFloorOrOne()
    {
        const DesignPtr apart =
            designFrom("size: 20x20\nfloors: [{level: open}, {level: open}, {level: open}]");
        const auto joined = [&](std::optional<int> floor) {
            return revised(apart, [&](Draft& draft, const Design&) { addStairs(draft, floor, 2); });
        };
        QCOMPARE(outlineOf(joined({})), "floor 1 0 2, floor 2 0 2, floor 3 0 0");
        QCOMPARE(outlineOf(joined(1)), "floor 1 0 0, floor 2 0 2, floor 3 0 0");
        QVERIFY(joinsAllFloors(joined({})->scenario) && !joinsAllFloors(joined(1)->scenario));
    }

    void oneOfTwoLikeFloorsTakesALevel()
    {
        const DesignPtr design =
            revised(designFrom("floors: [maze, maze]", {.size = Size{30, 20}}),
                    [](Draft& draft, const Design& old) { setFloorLevel(draft, old, 1, "open"); });
        QCOMPARE(design->scenario.floor(0).start, Start::Rock);
        QCOMPARE(design->scenario.floor(1).start, Start::Open);
        QCOMPARE(design->scenario.size, (Size{30, 20}));
    }
};

WARREN_TEST(FloorEditsTest)
#include "floor_edits_test.moc"
