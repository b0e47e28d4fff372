#include "core/design/design_files.h"
#include "core/experiments/chosen_run.h"
#include "core/experiments/level_search.h"
#include "core/io/disk.h"
#include "tests/support/cellars.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

using namespace warren;
using namespace warren::test;

namespace {

LevelSearch smallSearch(int threads)
{
    return {openDesign("dwarves", {.size = Size{32, 24}}), {9, 2, 7, 4, 5, 6}, 300, threads};
}

std::vector<DugLevel> dugLevels(const LevelSearch& search)
{
    std::vector<DugLevel> levels;
    searchLevels(search, [&](const DugLevel& level) {
        levels.push_back(level);
        return true;
    });
    return levels;
}

LevelSeed rolled(std::uint64_t seed, int floor)
{
    LevelSeed level(seed);
    level.rolls[floor] = 1;
    return level;
}

class LevelSearchTest : public QObject {
    Q_OBJECT

private slots:
    void takesTheSameFirstLevelsAtAnyThreadCount()
    {
        std::vector<std::string> alone;
        for (const std::uint64_t seed : {9, 2, 7}) {
            Simulation simulation(openDesign("dwarves", {seed, Size{32, 24}}), 1);
            while (simulation.tick() < 300)
                simulation.step();
            alone.push_back(hashOf(simulation.floors()));
        }
        for (const int threads : {1, 5}) {
            std::vector<std::string> taken;
            QVERIFY(searchLevels(smallSearch(threads), [&](const DugLevel& level) {
                taken.push_back(hashOf(level.floors));
                return taken.size() < 3;
            }));
            QCOMPARE(taken, alone);
        }
        const LevelList list = listedLevels(smallSearch(2));
        QCOMPARE(list[2].name, "dwarves-7");
        QCOMPARE(hashOf(historyOf(list[2], "").simulation().world()), alone[2]);
    }

    void waitsForADungeonsEventsButNotForAPlainLevels()
    {
        const DugLevel level = dugLevels({designFrom(kDugCellar), {1}, 3, 1}).at(0);
        QCOMPARE(level.survey.whole.play.objects.at("chest").count, 6);
        QVERIFY(level.flaw.empty() && level.survey.whole.play.steps);
        const DesignPtr plain =
            designFrom("size: 9x9\nevents: [{at: 50, do: {paint: floor, area: [1, 1, 2, 2]}}]");
        QCOMPARE(dugLevels({plain, {1}, 3, 1}).at(0).tick(), 3);
    }

    void givesUpOnAStallThatNeverComes()
    {
        const DesignPtr restless =
            designFrom("size: 9x9\nevents:\n"
                       "  - {at: 1, every: 2, do: {paint: floor, area: [1, 1, 1, 1]}}\n"
                       "  - {at: 2, every: 2, do: {paint: rock, area: [1, 1, 1, 1]}}\n"
                       "  - {stalled: 9, do: {place: chest}}");
        QVERIFY(
            QString::fromStdString(dugLevels({restless, {1}, 3, 1}).at(0).flaw).contains("has not happened"));
    }

    void rollingAFloorLeavesTheOthersDigging()
    {
        const DesignPtr design =
            designFrom("size: 32x24\nfloors: [dwarves, ants, maze]\nfloor_seeds: {2: 1}\n");
        for (int floor = 0; floor < 3; ++floor) {
            const std::vector<DugLevel> pair = dugLevels({design, {4, rolled(4, floor + 1)}, 300, 1});
            for (int other = 0; other < 3; ++other)
                QCOMPARE(pair[0].floors[other].terrain == pair[1].floors[other].terrain, other != floor);
        }
    }

    void aListKeepsARolledDungeonWhole()
    {
        const LevelSearch search{designFrom(kDugCellar), {rolled(4, 2)}, 3, 1};
        const ListedLevel listed = listedLevels(search).at(0);
        QCOMPARE(listed.name, "cellar-4-f2r1");
        History history = historyOf(listed, "");
        QCOMPARE(hashOf(history.simulation().floors()), hashOf(dugLevels(search).at(0).floors));
        QVERIFY(history.simulation().design()->sources.files[0].text.find("floor_seeds") !=
                std::string::npos);
    }

    void aChosenInvasionIsRepeatedOnItsFloor()
    {
        const Invasion invasion{.origin = {designFrom(kDrawnCellar)},
                                .seeds = {1},
                                .invader = "mole",
                                .at = 1,
                                .until = 3,
                                .floor = 2};
        std::string hash;
        runInvasions({&invasion, 1}, 1, {},
                     [&](std::size_t, std::int64_t, const InvasionRun& run) { hash = run.hash; });
        History history = historyOf(chosenRun(invasion, 1), {});
        QCOMPARE(hashOf(history.simulation().floors()), hash);
        QCOMPARE(history.simulation().countsOn(1)[invasion.release().species], 10);
    }

    void whatAVaultReleasesIsAResident()
    {
        const std::string den = "species: [{name: mole, kind: creature}]\n"
                                "vaults: [{vault: den, map: \"Em\", legend: {m: {release: mole}}}]\n";
        QCOMPARE(residentsOf(*designFrom(den)).size(), 0);
        QCOMPARE(residentsOf(*designFrom(den + "start: [{vault: den}]")).size(), 1);
    }

    void aListNeverLosesALevel()
    {
        const Folder folder;
        const std::string path = folder.path("game.levels");
        addLevels(path, {{"Crypt", true, "one"}});
        addLevels(path, {{"CRYPT", false, "two"}, {"again", false, "one"}});
        const LevelList list = openLevelList(path);
        QCOMPARE(list.size(), 2);
        QVERIFY(list[0].name == "Crypt" && list[0].handEdited && list[0].snapshot == "one");
        QCOMPARE(list[1].name, "CRYPT (2)");

        const QString before = folder.read("game.levels");
        QVERIFY(refusalOf([&] {
                    changeLevelList(path,
                                    [](LevelList& levels) { renameLevel(levels, "CRYPT (2)", "crypt"); });
                }).contains("another level"));
        QCOMPARE(folder.read("game.levels"), before);
        QVERIFY(refusalOf([&] { historyOf(list[0], path); }).contains("game.levels: the level 'Crypt'"));

        const std::string damaged = folder.write("damaged.levels", before.left(40).toStdString());
        QVERIFY(refusalOf([&] { addLevels(damaged, list); }).contains("not valid JSON"));
        QCOMPARE(folder.read("damaged.levels"), before.left(40));
    }

    void aNameCannotLeaveTheFolder()
    {
        const auto listWith = [](const std::string& name) {
            return parseLevelList("{\"version\": 1, \"levels\": [{\"name\": \"" + name + "\"}]}", "a.levels");
        };
        QCOMPARE(listWith("Höhle 2.1").front().name, "Höhle 2.1");
        for (const char* name : {"", "../up", "/tmp/a", "a/b", "a\\\\b", "..", "c:a", "a\\u0000b"})
            QVERIFY2(refusalOf([&] { listWith(name); }).contains("cannot name a level"), name);
    }
};

} // namespace

WARREN_TEST(LevelSearchTest)
#include "level_search_test.moc"
