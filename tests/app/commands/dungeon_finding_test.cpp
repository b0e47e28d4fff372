#include "tests/support/cellars.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QJsonArray>

using namespace warren::test;

namespace {

class DungeonFindingTest : public QObject {
    Q_OBJECT

private slots:
    void analyzeSaysTheSameOfAScenarioAndOfItsFiles()
    {
        const Folder folder;
        folder.write("a.yaml", kDrawnCellar);
        const QJsonObject dug = warrenIn(folder, "analyze a.yaml --floor 2 --json").json();
        QCOMPARE(dug["solvable"], true);
        QCOMPARE(dug["steps"], 19);
        QCOMPARE(dug["open_cells"], 13);
        QCOMPARE(dug["objects"]["boss"], (QJsonObject{{"count", 1}, {"nearest", 12}, {"unreachable", 0}}));
        QCOMPARE(dug["kinds"]["deep_pool"], 2);
        QCOMPARE(dug["floors"][0]["open_cells"], 9);
        QCOMPARE(warrenIn(folder, "run a.yaml --out a.warren --out a.json --out a.world").status, 0);
        for (const QString file : {"a.warren", "a.json", "a.world"})
            QCOMPARE(warrenIn(folder, "analyze --floor 2 --json " + file).json(), dug);
        QVERIFY(warrenIn(folder, "analyze a.json").out.contains("The dungeon can be finished, in 19 steps."));
        for (const char* bad : {"a.yaml --floor 3", "a.json --floor 3", "a.json --seed 2"})
            QCOMPARE(warrenIn(folder, QString("analyze ") + bad).status, 2);
    }

    void aDungeonIsFoundListedAndExportedWhole()
    {
        const Folder folder;
        folder.write("a.yaml", kDugCellar);
        const Finished found =
            warrenIn(folder, "levels a.yaml --where \"solvable, 6 chests, 1 key\" --count 1 "
                             "--format json,txt --out found --list a.levels --json");
        QVERIFY2(found.status == 0, qPrintable(found.err));
        const QJsonValue level = found.json().value("levels")[0];
        QVERIFY(level["tick"].toInt() > 60);
        QCOMPARE(warrenIn(folder, "analyze found/cellar-1.json --json").json().value("steps"),
                 level["steps"]);
        QVERIFY(folder.read("found/cellar-1-floor-3.txt").contains('<'));
        const QStringList rows = folder.read("found/levels.csv").trimmed().split('\n');
        QCOMPARE(rows.size(), 4);
        QVERIFY(rows[0].endsWith(",floor,solvable,steps,objects,kinds"));
        QVERIFY(rows[3].contains(QString(",3,1,%1,chest=2").arg(level["steps"].toInt())));

        const Finished again = warrenIn(folder, "levels a.levels --format json --out again --where chests>6");
        QVERIFY(again.status == 1 && again.err.contains("'cellar-1' misses 'chests>6'"));
        for (const std::string file : {"/cellar-1.json", "/levels.csv"})
            QCOMPARE(folder.read("again" + file), folder.read("found" + file));
        for (const QString source : {"a.yaml", "a.levels"}) {
            const Finished slip = warrenIn(folder, "levels --where chets>1 --out none " + source);
            QVERIFY(slip.status == 2 && slip.err.contains("did you mean 'chest'"));
        }
        QVERIFY(!folder.names().contains("none"));
    }

    void aListOfTheFirstVersionKeepsItsTable()
    {
        const Folder folder;
        QCOMPARE(warrenIn(folder, "levels \"" WARREN_SOURCE_DIR "/tests/samples/version-1.levels\" --out old")
                     .status,
                 0);
        const QStringList rows = folder.read("old/levels.csv").trimmed().split('\n');
        QCOMPARE(rows.size(), 3);
        QVERIFY(rows[0].endsWith(",unreachable_markers,big_loops"));
    }

    void aSweepMeasuresTheWholeOrOneFloor()
    {
        const Folder folder;
        folder.write("a.yaml", kDrawnCellar + std::string("  - {release: mole, count: 2}\n"));
        const QString sweep =
            "sweep a.yaml --seeds 1 --out a.csv --measure max:mole --measure level:open_cells "
            "--measure level:steps --measure level:chest --measure level:deep_pool ";
        for (const auto& [floor, cells] : {std::pair{"", ",4,9,19,3,2\n"}, {"--floor 2", ",4,13,6,2,2\n"}}) {
            QCOMPARE(warrenIn(folder, sweep + floor).status, 0);
            QVERIFY2(folder.read("a.csv").endsWith(cells), qPrintable(folder.read("a.csv")));
        }
        QVERIFY(warrenIn(folder, sweep + "--floor 3").err.contains("there is no floor 3"));
    }

    void anInvaderIsReleasedOnOneFloor()
    {
        const Folder folder;
        folder.write("a.yaml", kDrawnCellar);
        const QString invade = "invade a.yaml --invader mole --seeds 1 --count 99 --at 1 --ticks 2 --json ";
        for (const auto& [floor, room] : {std::pair{"", 9}, {"--floor 2", 13}})
            QCOMPARE(warrenIn(folder, invade + floor).json().value("seeds")[0]["alive"], room);
        QCOMPARE(warrenIn(folder, invade + "--floor 3").status, 2);
    }
};

} // namespace

WARREN_TEST(DungeonFindingTest)
#include "dungeon_finding_test.moc"
