// Floors, the stairs between them, and those who climb.
#include "core/analysis/level_analysis.h"
#include "core/design/design_files.h"
#include "core/design/scenario_edits.h"
#include "core/saving/snapshot.h"
#include "tests/core/dungeon/dungeons.h"
#include "tests/support/folder.h"
#include "tests/support/histories.h"

using namespace warren;
using namespace warren::test;

namespace {

std::string twoFloors(const std::string& species, const std::string& start)
{
    return fmt::format("size: 3x3\nfloors: [{{level: open}}, {{level: open}}]\nspecies: [{}]\nstart: [{}]\n",
                       species, start);
}

std::vector<std::int64_t> countsByFloor(const Simulation& simulation)
{
    return {simulation.countsOn(0)[0], simulation.countsOn(1)[0]};
}

class FloorsTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstFloorIsItsScenarioAndTheOthersDiffer()
    {
        Simulation alone(openDesign("ants", {.size = Size{40, 30}}), 1);
        Simulation dungeon = started("size: 40x30\nfloors: [ants, ants, ants]");
        Simulation rolled = started("size: 40x30\nfloors: [ants, ants, ants]\nfloor_seeds: {2: 7}");
        for (Simulation* simulation : {&alone, &dungeon, &rolled})
            run(*simulation, 300);
        QCOMPARE(signsOf(dungeon, 0), signsOf(alone));
        QVERIFY(signsOf(dungeon, 1) != signsOf(dungeon, 0));
        QVERIFY(signsOf(rolled, 1) != signsOf(dungeon, 1));
        QCOMPARE(signsOf(rolled, 2), signsOf(dungeon, 2));
    }

    void aFloorWithoutASizeIsWrittenForItsDungeons()
    {
        const DesignPtr design = designFrom("size: 12x8\nfloors: [{start: {place: a, at: [4, 2]}}, {size: "
                                            "6x4, start: {place: a, at: [4, 2]}}]");
        Simulation simulation(design);
        QCOMPARE(objectsOf(simulation, "a", 0).at(0).cell, Point(4, 2));
        QVERIFY(objectsOf(simulation, "a", 1).at(0).cell.x >= 8);
        Draft draft(*design);
        resizeScenario(draft, {24, 16});
        simulation = Simulation(draft.design());
        QVERIFY(objectsOf(simulation, "a", 0).at(0).cell.x >= 8);
    }

    void aFloorCannotHoldItself()
    {
        const Folder folder;
        folder.write("b.yaml", "floors: [a.yaml]");
        const QString refusal =
            refusalOf([&] { openDesign(folder.write("a.yaml", "floors: [ants, b.yaml]")); });
        QVERIFY2(refusal.contains("a.yaml:1:16: 'b' has floors itself"), qPrintable(refusal));
        QVERIFY(refusalOf([&] {
                    openDesign(folder.write("c.yaml", "floors: [c.yaml]"));
                }).contains("c.yaml:1:10: "));
    }

    void floorsFromTwoFoldersCannotMeanTwoVaultsByOneName()
    {
        const Folder folder;
        for (const std::string side : {"a", "b"}) {
            folder.write(side + "/f.yaml", "start: {vault: v}");
            folder.write(side + "/v.yaml", "vault: v\nmap: '#E#'");
        }
        const std::string path = folder.write("d.yaml", "floors: [a/f.yaml, b/f.yaml]");
        QCOMPARE(refusalOf([&] { openDesign(path); }), "");
        folder.write("b/v.yaml", "vault: v\nmap: '#EE#'");
        const QString refusal = refusalOf([&] { openDesign(path); });
        QVERIFY2(refusal.contains("a/v.yaml") && refusal.contains("b/v.yaml"), qPrintable(refusal));
    }

    void eventsHappenAsTheyAreWritten()
    {
        Simulation simulation =
            started(twoFloors("", "") + "events: [{at: 1, do: {stairs: 1, at: [0, 0]}}, "
                                        "{at: 1, do: {place: boss, farthest_from: stairs_up, floor: 2}}]");
        run(simulation, 1);
        QCOMPARE(objectsOf(simulation, "boss", 1).at(0).cell, Point(2, 2));
    }

    void stalledWaitsForEveryFloor()
    {
        Simulation simulation = started("size: 9x9\nfloors: [{}, {events: {at: 4, do: {paint: floor}}}]\n"
                                        "events: {stalled: 5, do: {place: a, at: [1, 1]}}");
        run(simulation, 8);
        QVERIFY(objectsOf(simulation, "a").empty());
        run(simulation, 1);
        QCOMPARE(objectsOf(simulation, "a", 0).size() + objectsOf(simulation, "a", 1).size(), 2);
    }

    void stairsLineUpFarApartAndCanBeWalkedTo()
    {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            Simulation simulation = started(
                "size: 48x32\nfloors: [dwarves, ants, maze]\nevents: {at: 200, do: {stairs: 2}}", seed);
            run(simulation, 200);
            const std::vector<Layout> floors = layoutsOf(simulation);
            QVERIFY(floors[0].up.empty() && floors[2].down.empty());
            for (const int upper : {0, 1}) {
                const std::vector<Point>& stairs = floors[upper].down;
                QCOMPARE(stairs.size(), 2);
                QCOMPARE(floors[upper + 1].up, stairs);
                QVERIFY(std::abs(stairs[0].x - stairs[1].x) + std::abs(stairs[0].y - stairs[1].y) >= 10);
                for (const int floor : {upper, upper + 1}) {
                    const CellGroups regions = regionsOf(floors[floor].level);
                    QVERIFY(regions.indexAt[stairs[0]] == regions.largest() &&
                            regions.indexAt[stairs[1]] == regions.largest());
                }
            }
        }
    }

    void stairsAreMadeInSolidRockAndNothingCoversThem()
    {
        Simulation simulation =
            started("size: 3x3\nfloors: [{}, {}]\nstart: [{stairs: 2}, {paint: rock, area: [1, 1, 1, 1]}]");
        QCOMPARE(signsOf(simulation, 0) + signsOf(simulation, 1), "XXX X>X XXXXXX X<X XXX");
        QVERIFY(warningsOf(simulation).contains("only 1 of 2 stairs"));
    }

    void aClimberArrivesWholeAndDoesNotBounce()
    {
        Simulation simulation = started(twoFloors(
            "{name: a, climbs: 1, memory: {n: 0}, rules: {if: {age: {max: 1}}, do: [move, {set: n, to: 7}]}}",
            "{stairs: 1, at: [1, 1]}, {release: a, at: [1, 2], facing: north, floor: 1}"));
        const CreatureId id = creaturesOf(simulation, "a").at(0).id;
        for (int tick = 0; tick < 4; ++tick) {
            simulation.step();
            QCOMPARE(countsByFloor(simulation), (std::vector<std::int64_t>{0, 1}));
        }
        const Band& band = simulation.floors()[1].herds[0][0];
        QCOMPARE(band[0].id, id);
        QCOMPARE(band.values, std::vector<Value>{7 * kOne});
        QCOMPARE(totalOf(censusOf(simulation.floors()), Figure::Deaths, 0), 0);
    }

    void climbsIsOneChanceForEachStep()
    {
        Simulation simulation =
            started(twoFloors("{name: a, climbs: 0.25}",
                              "{stairs: 1, at: [1, 1]}, {release: a, count: 2000, at: [1, 1], floor: 2}"));
        run(simulation, 5);
        QVERIFY(std::abs(countsByFloor(simulation)[0] - 500) < 80);
    }

    void aSolidClimberStaysIfItsLandingIsTaken()
    {
        Simulation simulation = started(twoFloors("{name: a, climbs: 1, solid: true}, {name: b, solid: true}",
                                                  "{stairs: 1, at: [1, 1]}, {release: a, at: [1, 1], floor: "
                                                  "1}, {release: b, at: [1, 1], floor: 2}"));
        run(simulation, 2);
        QCOMPARE(countsByFloor(simulation), (std::vector<std::int64_t>{1, 0}));
    }

    void diggingDownStopsAtBedrockAndLocks()
    {
        Simulation simulation = started(twoFloors(
            "{name: a, rules: {do: dig_down}}",
            "{release: a, density: 1, area: [0, 0, 3, 1]}, {paint: rock, floor: 2, area: [0, 0, 1, 3]}, "
            "{paint: bedrock, floor: 2, area: [1, 0, 1, 1]}, {paint: lock, floor: 2, area: [2, 0, 1, 1]}"));
        run(simulation, 2);
        QCOMPARE(signsOf(simulation, 0), ">.. ... ...");
        QCOMPARE(signsOf(simulation, 1), "<X. #.. #..");
    }

    void aDungeonRewindsAndIsSavedWithItsEdits()
    {
        History history(
            designFrom("size: 40x30\nfloors: [dwarf-halls, ant-nest]\nvaults: [{vault: hut, map: '#E#'}]"),
            kTinyBudget);
        play(history, 400);
        const std::string before = hashOf(history.simulation().floors());
        play(history, 1);
        for (const Change& change : std::vector<Change>{
                 VaultPlacement{{"hut"}}, Connection{}, Stairs{2},
                 ObjectPlacement{{"chest", {}, {{"gold", "5", Property::Is::Number}}}, 3}, Gates{{"red"}}})
            history.apply(change, "Furnish");
        QCOMPARE(objectsOf(history.simulation(), "chest").size(), 3);
        play(history, 50);
        const std::string after = hashOf(history.simulation().floors());
        History saved(parseSnapshot(snapshotBytes(history.recording())), kTinyBudget);
        QCOMPARE(hashOf(saved.simulation().floors()), after);
        saved.seek(400);
        QCOMPARE(hashOf(saved.simulation().floors()), before);
        saved.seek(451);
        QCOMPARE(hashOf(saved.simulation().floors()), after);
    }
};

WARREN_TEST(FloorsTest)

} // namespace

#include "floors_test.moc"
