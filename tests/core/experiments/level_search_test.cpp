#include "core/design/design_files.h"
#include "core/experiments/level_search.h"
#include "core/io/disk.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"

using namespace warren;
using namespace warren::test;

namespace {

LevelSearch smallSearch(int threads)
{
    return {openDesign("dwarves", {.size = Size{32, 24}}), {9, 2, 7, 4, 5, 6}, 300, threads};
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
                taken.push_back(hashOf(level.world));
                return taken.size() < 3;
            }));
            QCOMPARE(taken, alone);
        }
        const LevelList list = listedLevels(smallSearch(2));
        QCOMPARE(list[2].name, "dwarves-7");
        QCOMPARE(hashOf(historyOf(list[2], "").simulation().world()), alone[2]);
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
