#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QJsonArray>

using namespace warren::test;

namespace {

constexpr const char* kSmallSearch = "levels dwarves --size 32x24 --ticks 300 --seeds 1..6 ";

class LevelsCommandTest : public QObject {
    Q_OBJECT

private slots:
    void analyzePrintsTheMetrics()
    {
        const Folder folder;
        folder.write("Höhle.TXT", "#######\r\n#...#.#\r\n#...+.#\r\n#...###\r\n#######\r\n");
        const QJsonObject metrics = warrenIn(folder, "analyze Höhle.TXT --json").json();
        for (const auto& [name, value] : {std::pair{"width", 7},
                                          {"height", 5},
                                          {"open_cells", 12},
                                          {"components", 1},
                                          {"loops", 0},
                                          {"rooms", 1},
                                          {"doors", 1},
                                          {"dead_ends", 1}})
            QCOMPARE(metrics[name], value);
        folder.write("rock.txt", "###\n###\n###\n");
        QVERIFY(warrenIn(folder, "analyze rock.txt --json").json().value("exit_distance").isNull());
        QCOMPARE(warrenIn(folder, "analyze absent.txt").status, 2);
    }

    void aFoundLevelIsItsSeedsLevelAndIsExportedAgainAlike()
    {
        const Folder folder;
        QCOMPARE(warrenIn(folder, "run dwarves --size 32x24 --ticks 300 --seed 4 --out four.tmj").status, 0);
        const int open = warrenIn(folder, "analyze four.tmj --json").json().value("open_cells").toInt();
        const Finished search =
            warrenIn(folder, kSmallSearch + QString("--where open_cells=%1 --count 1 --format tmj "
                                                    "--out found --list a.levels --json")
                                                .arg(open));
        QCOMPARE(search.json().value("tried"), 4);
        QCOMPARE(search.json().value("levels")[0]["name"], "dwarves-4");
        const auto unsealed = [&](const char* name) { return folder.read(name).section('\n', 0, -3); };
        QCOMPARE(unsealed("found/dwarves-4.tmj"), unsealed("four.tmj").replace("four.", "dwarves-4."));

        QCOMPARE(warrenIn(folder, "levels a.levels --format tmj --out again").status, 0);
        QCOMPARE(folder.read("again/dwarves-4.tmj"), folder.read("found/dwarves-4.tmj"));
        QCOMPARE(folder.read("again/levels.csv"), folder.read("found/levels.csv"));
        const Finished checked = warrenIn(folder, "levels a.levels --out again --where rooms>99");
        QCOMPARE(checked.status, 1);
        QVERIFY(checked.err.contains("'dwarves-4' misses 'rooms>99'"));
    }

    void aSearchThatFindsNothingSaysWhy()
    {
        const Folder folder;
        const Finished search =
            warrenIn(folder, kSmallSearch + QString("--where components=1,rooms>99 --out none"));
        QCOMPARE(search.status, 1);
        QVERIFY(search.err.contains("components=1: 6 of 6") && search.err.contains("rooms>99: 0 of 6"));
        for (const char* bad : {"--where roms=3", "--format doc", "--count 7", "--list a.txt"})
            QCOMPARE(warrenIn(folder, kSmallSearch + QString("--out none ") + bad).status, 2);
        QVERIFY(folder.names().isEmpty());
        folder.write("a.levels", "{");
        QCOMPARE(warrenIn(folder, kSmallSearch + QString("--out none --list a.levels")).status, 2);
        QCOMPARE(folder.names(), QStringList("a.levels"));
    }
};

} // namespace

WARREN_TEST(LevelsCommandTest)
#include "levels_command_test.moc"
