// What a command passes over, cannot place or cannot reach, it says.
#include "core/io/disk.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QJsonArray>

using namespace warren;
using namespace warren::test;

namespace {

class PlainAnswersTest : public QObject {
    Q_OBJECT

private slots:
    void aReleaseThatFallsShortSaysWhereAndWhy_data()
    {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("warning");
        QTest::newRow("planted")
            << "level: open\nstart: [{release: a, density: 1}, {release: b, at: centre}]"
            << "a.yaml:3:45: warning: no b could be released at tick 0: every cell of the level "
               "that suits it is taken by a plant";
        QTest::newRow("too many") << "level: open\nstart: [{release: a, count: 9, area: [0, 0, 2, 2]}]"
                                  << "only 4 of 9 a could be released at tick 0: every cell of its area";
        QTest::newRow("in rock")
            << "level: rock\nevents: [{at: 3, do: {release: a, density: 0.5}}]"
            << "no a could be released at tick 3: the level has no terrain that it can live on";
        QTest::newRow("habitat") << "level: open\nstart: [{release: c}]"
                                 << "no cell of the level is its habitat";
    }

    void aReleaseThatFallsShortSaysWhereAndWhy()
    {
        QFETCH(const QString, yaml);
        QFETCH(const QString, warning);
        const Folder folder;
        folder.write("a.yaml", "size: 5x5\n" + yaml.toStdString() +
                                   "\nticks: 5\nspecies: [{name: a, kind: plant}, {name: b, kind: plant}, "
                                   "{name: c, kind: plant, habitat: {is: door}}]\n");
        const Finished run = warrenIn(folder, "run a.yaml");
        QVERIFY2(run.status == 0 && run.err.contains(warning), qPrintable(run.err));
        for (const char* arguments :
             {"sweep a.yaml --seeds 1..3 --out a.csv", "levels a.yaml --seeds 1..3 --out found",
              "invade a.yaml --invader b --at 4 --ticks 5 --seeds 1..3"})
            QCOMPARE(warrenIn(folder, arguments).err.count("could be released"), 1);
    }

    void noShippedScenarioHasAnythingToWarnOf()
    {
        const Folder folder;
        for (const auto& scenario : warrenIn(folder, "list --json").json().value("scenarios").toArray())
            QCOMPARE(warrenIn(folder, "run --ticks 3000 " + scenario.toObject().value("name").toString()).err,
                     "");
    }

    void waitingForAStallWaitsForEvents()
    {
        const Folder folder;
        folder.write(
            "a.yaml",
            "size: 24x24\nspecies: [maze_digger]\nstart: [{paint: floor, area: [9, 9, 1, 1]}]\nevents:\n"
            "- {at: 2500, do: {release: maze_digger, at: [9, 9]}}\n"
            "- {name: never, open_fraction: 0.99, do: []}\n");
        const Finished run = warrenIn(folder, "run a.yaml --until-stalled --json");
        QCOMPARE(run.json()["stopped_by"], "stalled");
        QVERIFY(run.json()["tick"].toInt() > 4500 && run.json()["open_cells"].toInt() > 100);
        QVERIFY2(run.err.startsWith("a.yaml:6:3: warning: the event 'never' has not happened"),
                 qPrintable(run.err));
    }

    void aLevelWithABuriedMarkerNeverPasses()
    {
        const Folder folder;
        folder.write("a.yaml",
                     "size: 15x15\nticks: 500\nstart: [{release: maze_digger, count: 4, at: centre}]\n"
                     "markers: {start: [4, 4]}\n");
        const Finished found =
            warrenIn(folder, "levels a.yaml --seeds 1..20 --where \"one region\" --out found --json");
        const QJsonArray levels = found.json()["levels"].toArray();
        QVERIFY(!levels.empty() && levels.size() < 20);
        QCOMPARE(found.err.count("is left out: 'start' at 4,4"), 20 - levels.size());
        for (const auto& level : levels)
            QVERIFY(level.toObject().value("exit_distance").toInt() > 0);
    }

    void anExportIsMeasuredFromItsMarkers()
    {
        const Folder folder;
        folder.write("a.yaml", "size: 15x15\nlevel: open\nmarkers: {start: [4, 5], exit: [6, 5]}\n");
        warrenIn(folder, "run a.yaml --ticks 0 --out a.tmx --out a.tmj --out a.json");
        for (const QString name : {"a.tmx", "a.tmj", "a.json"})
            QCOMPARE(warrenIn(folder, "analyze --json " + name).json()["exit_distance"].toInt(), 2);
    }

    void aLevelThatIsListedUnderAnotherNameIsTold()
    {
        const Folder folder;
        const QString search = "levels maze --seeds 1 --ticks 9 --out found --list a.levels --size ";
        QCOMPARE(warrenIn(folder, search + "15x15").err, "");
        QVERIFY(warrenIn(folder, search + "17x15").err.contains("listed as 'maze-1 (2)'"));
    }

    void whatChangesNothingIsTold_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("told");
        const QString sweep = "sweep wolf-sheep --ticks 1 --seeds 1 --out t.csv --vary sheep.breed=0.1,0.2 ";
        const QString run = "run wolf-sheep --ticks 0 --set sheep.breed=0.5 ";
        QTest::newRow("vary, without") << sweep + "--without sheep" << "sheep, which is left out";
        QTest::newRow("vary, set") << sweep + "--set sheep.breed=0.5" << "sheep.breed=0.5 is passed over";
        QTest::newRow("set twice") << run + "--set sheep.breed=0.1" << "sheep.breed=0.5 is passed over";
        QTest::newRow("set, without") << run + "--without sheep" << "sheep is left out";
        QTest::newRow("buried marker") << "run a.yaml --ticks 0" << "'start' at 2,3 is unreachable";
        QTest::newRow("markers meet") << "run a.yaml --ticks 0 --size 4x4" << "share a cell";
        QTest::newRow("spaces") << "analyze spaces.txt" << "leaves 3x3 cells";
        QTest::newRow("walls") << "analyze a.tmx --walls 999" << "no cell has a tile";
    }

    void whatChangesNothingIsTold()
    {
        const QFETCH(QString, command);
        const QFETCH(QString, told);
        const Folder folder;
        folder.write("a.yaml", "size: 16x12\nmarkers: {start: [2, 3], exit: [3, 3]}\n");
        folder.write("spaces.txt", "    \n .. \n .. \n .. \n    \n");
        warrenIn(folder, "run a.yaml --ticks 0 --out a.tmx");
        const Finished finished = warrenIn(folder, command);
        QVERIFY2(finished.err.contains(told), qPrintable(finished.err));
    }

    void aMapsPicturesAndAUsersColumnsAreNeverReplaced()
    {
        const Folder folder;
        const QString run = "run maze --ticks 0 ";
        warrenIn(folder, run + "--out a.tmx");
        QVERIFY(warrenIn(folder, run + "--out a.tmx --out a.tileset.png").err.contains("named twice"));
        QVERIFY(warrenIn(folder, run + "--level a.tmx --out a.tileset.png").err.contains("would replace"));
        QFile::rename(QString::fromStdString(folder.path("a.tmx")),
                      QString::fromStdString(folder.path("b.tmx")));
        QVERIFY(warrenIn(folder, run + "--level b.tmx --out a.tmx").err.contains("would replace"));

        const QString search = "levels maze --size 15x15 --ticks 9 --out found --format txt --seeds ";
        warrenIn(folder, search + "1..2");
        QVERIFY(warrenIn(folder, search + "2..3").err.contains("without 1 level of an earlier one"));
        folder.write("found/levels.csv", "name,notes\nmaze-2,good\n");
        QVERIFY(warrenIn(folder, search + "4").err.contains("the column 'notes'"));
        QCOMPARE(folder.read("found/levels.csv"), "name,notes\nmaze-2,good\n");
    }

    void everyHeadingIsThereOnce()
    {
        const Folder folder;
        folder.write("a.yaml",
                     "size: 8x8\nticks: 3\nlevel: open\n"
                     "species: [{name: tick}, {name: tick_2}, {name: seed, kind: plant}, {name: hash}]\n");
        warrenIn(folder, "run a.yaml --out run.csv --chart chart.csv");
        warrenIn(folder, "sweep a.yaml --seeds 1 --shard 1/1 --out shard.csv");
        warrenIn(folder, "merge shard.csv --out sweep.csv");
        warrenIn(folder, "invade a.yaml --invader tick_2 --seeds 1 --at 1 --ticks 2 --out invade.csv");
        QCOMPARE(folder.read("run.csv").section('\n', 0, 0), "tick,tick_3,tick_2,seed,hash");
        for (const char* name : {"chart.csv", "sweep.csv", "invade.csv"}) {
            QStringList names = folder.read(name).section('\n', 0, 0).split(',');
            QVERIFY2(names.size() > 1 && names.removeDuplicates() == 0, name);
        }
    }

    void aReleasedPlantTakesThePlaceOfOthers()
    {
        const Folder folder;
        folder.write("a.yaml",
                     "size: 10x10\nlevel: open\nspecies: [{name: a, kind: plant}, {name: b, kind: plant}]\n"
                     "start: [{release: a, density: 1}]\n");
        const auto runWith = [&](const QString& options) {
            return warrenIn(folder,
                            "invade a.yaml --invader b --seeds 1 --at 1 --ticks 2 --json --out a.csv " +
                                options)
                .json()
                .value("seeds")[0];
        };
        QCOMPARE(runWith("")["verdict"], "persisting");
        QCOMPARE(runWith("--established 10")["verdict"], "established");
        QCOMPARE(runWith("--count 60")["verdict"], "established");
        QCOMPARE(runWith("--count 60")["residents"]["a"], 40);
        QVERIFY(folder.read("a.csv").contains(",hash,a\n") && folder.read("a.csv").endsWith(",40\n"));
    }

    void aGifHasItsRateOnAverage()
    {
        const Folder folder;
        warrenIn(folder, "run wolf-sheep --size 20x20 --ticks 29 --gif-frames 30 --gif-rate 30 --out a.gif");
        const QByteArray gif = QByteArray::fromStdString(readFile(folder.path("a.gif"), 1 << 24));
        int hundredths = 0;
        for (qsizetype at = 0; (at = gif.indexOf("\x21\xf9\x04", at + 1)) >= 0;)
            hundredths += gif.mid(at + 7, 2) == QByteArray("\0,", 2) ? gif[at + 4] : 0; // A picture follows.
        QCOMPARE(hundredths, 100);
    }

    void anOptionWithNothingToActOnIsMentioned()
    {
        const Folder folder;
        for (const QString option : {"--scale 4", "--linear", "--gif-rate 5", "--area 0,0,500,5 --out a.png"})
            QVERIFY2(warrenIn(folder, "run maze --ticks 1 " + option).err.contains(option.section(' ', 0, 0)),
                     qPrintable(option));
    }

    void whatIsInstalledAndAdvisedIsComplete()
    {
        const auto has = [](const char* file, const char* text) {
            return readFile(std::string(WARREN_SOURCE_DIR) + file, 1 << 20).find(text) != std::string::npos;
        };
        QVERIFY(has("/dev", "qt6-wayland") && has("/packaging/program.cmake", "qt6-wayland"));
        QVERIFY(has("/docs/experiments.md", "--kill-on-invalid-dep=yes"));
    }
};

} // namespace

WARREN_TEST(PlainAnswersTest)
#include "plain_answers_test.moc"
