// `list`, `check` and `run`, as a script sees them.
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QImage>
#include <QImageReader>
#include <QJsonArray>

using namespace warren::test;

namespace {

QJsonObject endOfRun(const Folder& folder, const QString& arguments)
{
    const Finished run = warrenIn(folder, "run --json " + arguments);
    if (run.status != 0)
        qWarning().noquote() << run.err;
    QJsonObject summary = run.json();
    summary.remove("creature_ticks");
    return summary;
}

QJsonValue figureIn(const QJsonObject& summary, const char* species, const char* figure)
{
    return summary["species"][species][figure];
}

QSize pictureSize(const Folder& folder, const char* name)
{
    return QImage(QString::fromStdString(folder.path(name))).size();
}

} // namespace

class RunTest : public QObject {
    Q_OBJECT

private slots:
    void listsWhatShips()
    {
        const Folder folder;
        const Finished text = warrenIn(folder, "list");
        QCOMPARE(text.status, 0);
        QVERIFY(text.out.contains(QRegularExpression("wolf-sheep +Wolves")));
        QVERIFY(text.out.startsWith("Make levels: "));
        QVERIFY(text.out.contains(QRegularExpression(R"(\nClassic models: .+\n(  .+\n)*  wolf-sheep )")));
        QVERIFY(
            text.out.contains(QRegularExpression(R"(\nPlay: .+\n(  .+\n)*  first-harvest +Challenge: )")));
        const QJsonObject shelves = warrenIn(folder, "list --json").json();
        QCOMPARE(shelves["challenges"][0]["purpose"].toString(), "play");
        for (const char* shelf : {"scenarios", "species", "challenges"})
            QVERIFY2(!shelves[shelf][0]["about"].toString().isEmpty(), shelf);
    }

    void theSummarySaysWhyASpeciesDiedOut()
    {
        const Folder folder;
        const QString run = "run wolf-sheep --size 20x20 --without grass --without wolf ";
        const QString whole = warrenIn(folder, run + "--ticks 60").out;
        QVERIFY2(whole.endsWith(" starved. Its food, grass, is left out of this run.\n"), qPrintable(whole));
        QCOMPARE(whole.count("died out"), 1);
        QVERIFY(!warrenIn(folder, run + "--ticks 2 --out early.warren").out.contains("died out"));
        QCOMPARE(warrenIn(folder, "run early.warren --ticks 58").out, whole);
    }

    void checksEveryFile()
    {
        const Folder folder;
        folder.write("good.yaml", "name: newt\nkind: creature\n");
        folder.write("bad.yaml", "name: toad\nkind: creature\npase: 2\n");
        QCOMPARE(warrenIn(folder, "check good.yaml").status, 0);
        const Finished both = warrenIn(folder, "check bad.yaml missing.yaml good.yaml");
        QCOMPARE(both.status, 2);
        QVERIFY(both.err.startsWith("bad.yaml:3:1: ") && both.err.contains("'pace'"));
        QVERIFY(both.err.contains("\nmissing.yaml: "));
        QCOMPARE(both.out, "good.yaml: ok\n");
    }

    void summaryAndTableAgree()
    {
        const Folder folder;
        const Finished run =
            warrenIn(folder, "run wolf-sheep --size 40x30 --seed 7 --ticks 20 --json --out a.csv");
        QCOMPARE(run.err, "");
        const QJsonObject summary = run.json();
        QCOMPARE(summary["seed"], 7);
        QCOMPARE(summary["tick"], 20);
        QCOMPARE(summary["width"], 40);
        QCOMPARE(summary["height"], 30);
        QCOMPARE(figureIn(summary, "grass", "kind"), "plant");
        QCOMPARE(figureIn(summary, "wolf", "kills"), figureIn(summary, "sheep", "deaths")["eaten"]);

        const QStringList rows = folder.read("a.csv").split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 22);
        QCOMPARE(rows[0], "tick,sheep,wolf,grass");
        QVERIFY(rows[1].startsWith("0,120,60,"));
        QCOMPARE(rows.last().section(',', 1, 1).toInt(), figureIn(summary, "sheep", "count").toInt());
        int creatureTicks = 0;
        for (const QString& row : rows.mid(1, 20))
            creatureTicks += row.section(',', 1, 1).toInt() + row.section(',', 2, 2).toInt();
        QCOMPARE(summary["creature_ticks"], creatureTicks);
    }

    void aSnapshotGoesOnAsIfNeverStopped()
    {
        const Folder folder;
        const QJsonObject straight =
            endOfRun(folder, "dwarf-halls --size 64x70 --ticks 1500 --out straight.csv");
        endOfRun(folder, "dwarf-halls --size 64x70 --ticks 700 --threads 1 --out half.warren");
        QCOMPARE(straight["tick"], 1500);
        QCOMPARE(endOfRun(folder, "half.warren --ticks 800 --out resumed.csv --out half.warren"), straight);
        QCOMPARE(folder.read("resumed.csv"), folder.read("straight.csv"));
        QCOMPARE(endOfRun(folder, "half.warren --ticks 0"), straight);
    }

    void settingsReachScenariosAndSnapshots()
    {
        const Folder folder;
        const QJsonObject plain = endOfRun(folder, "wolf-sheep --size 30x30 --ticks 5 --out a.warren");
        const QJsonObject barren =
            endOfRun(folder, "--set sheep.breed=0 --without predator wolf-sheep --ticks 5");
        QCOMPARE(figureIn(barren, "sheep", "births"), 0);
        QCOMPARE(figureIn(barren, "wolf", "count"), 0);

        const QJsonObject later = endOfRun(folder, "a.warren --ticks 5 --set sheep.breed=0 --without wolf");
        QCOMPARE(figureIn(later, "sheep", "births"), figureIn(plain, "sheep", "births"));
        QCOMPARE(figureIn(later, "wolf", "count"), 0);
        const QJsonObject reseeded = endOfRun(folder, "a.warren --ticks 5 --seed 2");
        QCOMPARE(reseeded["seed"], 2);
        QVERIFY(reseeded["species"] != endOfRun(folder, "a.warren --ticks 5")["species"]);
        QCOMPARE(warrenIn(folder, "run a.warren --size 9x9").status, 2);
    }

    void startsFromALevelAndWritesItBack()
    {
        const Folder folder;
        folder.write("cave.txt", "#####\n#.+.#\n#####\n");
        QCOMPARE(endOfRun(folder, "wolf-sheep --level cave.txt --ticks 2 --out Höhle.TXT")["width"], 5);
        QCOMPARE(folder.read("Höhle.TXT"), folder.read("cave.txt"));
    }

    void stopsWhenAskedTo()
    {
        const Folder folder;
        const QJsonObject open = endOfRun(folder, "maze --size 30x30 --until-open 0.2");
        QCOMPARE(open["stopped_by"], "open");
        QVERIFY(open["open_cells"].toInt() >= 180);
        const QString before = QString("maze --size 30x30 --ticks %1").arg(open["tick"].toInt() - 1);
        QVERIFY(endOfRun(folder, before)["open_cells"].toInt() < 180);
        QCOMPARE(endOfRun(folder, "maze --size 30x30 --until-stalled")["stopped_by"], "stalled");
        QCOMPARE(endOfRun(folder, "wolf-sheep --size 9x9 --until-stalled 12")["tick"], 12);
        QVERIFY(warrenIn(folder, "run maze --ticks 3 --until-open 0.9").err.contains("ran out"));
    }

    void writesEveryKindOfFileWithoutADisplay()
    {
        const Folder folder;
        const Finished run =
            warrenIn(folder, "run dwarves --size 40x30 --ticks 50 --scale 3 --gif-span 10..40 "
                             "--gif-frames 4 --out a.png --out a.svg --out a.gif --out a.tmx --out a.tmj "
                             "--out a.map --out a.json --chart c.png --chart c.svg --chart c.pdf");
        QCOMPARE(run.status, 0);
        QCOMPARE(pictureSize(folder, "a.png"), QSize(120, 90));
        QCOMPARE(QImageReader(QString::fromStdString(folder.path("a.gif"))).imageCount(), 4);
        QVERIFY(!pictureSize(folder, "c.png").isEmpty());
        for (const auto& [name, mark] : std::map<std::string, QString>{{"a.svg", "<svg"},
                                                                       {"a.tmx", "<map"},
                                                                       {"a.tmj", "layers"},
                                                                       {"a.map", "octile"},
                                                                       {"a.json", "rooms"},
                                                                       {"c.svg", "mason"},
                                                                       {"c.pdf", "%PDF"}})
            QVERIFY2(folder.read(name).contains(mark), name.c_str());
        warrenIn(folder, "run dwarves --ticks 0 --scale 5 --area 1,2,4,3 --out part.png");
        QCOMPARE(pictureSize(folder, "part.png"), QSize(20, 15));
    }

    void namesStayTextInATable()
    {
        const Folder folder;
        folder.write("odd.yaml",
                     "size: 9x9\nspecies: [{name: '=1+1', kind: plant}, {name: 'a,\"b\"', kind: plant}]\n");
        endOfRun(folder, "odd.yaml --ticks 0 --out odd.csv");
        QCOMPARE(folder.read("odd.csv"), "tick,'=1+1,\"a,\"\"b\"\"\"\n0,0,0\n");
    }

    void theLargestSeedIsReportedAsItWasGiven()
    {
        QCOMPARE(endOfRun(Folder(), "maze --ticks 0 --seed 18446744073709551615")["seed"],
                 "18446744073709551615");
    }

    void aSlipIsAnsweredWithWhatWasMeant()
    {
        const Folder folder;
        folder.write("cave.txt", "###\n#.#\n###\n");
        const std::map<QString, QString> cases{
            {"rnu maze", "did you mean 'run'"},
            {"lst", "did you mean 'list'"},
            {"mase", "did you mean 'maze'"},
            {"maze --ticks 5", "did you mean 'warren run maze --ticks 5'"},
            {"run maze -o a.txt", "did you mean '--out'"},
            {"run maze --out a.txt b.txt", "write --out again before 'b.txt'"},
            {"run maze --ticks", "--ticks needs a value"},
            {"run maze ants", "'ants' is one word too many"},
            {"run hound", "'hound' is a species"},
            {"run cave.txt", "--level"},
            {"sweep maze --seed 3 --out a.csv", "did you mean '--seeds'"},
            {"sweep maze --seeds 1-3 --out a.csv", "1..20"},
        };
        for (const auto& [arguments, message] : cases) {
            const Finished run = warrenIn(folder, arguments);
            QVERIFY2(run.status == 2 && run.err.contains(message), qPrintable(arguments + ": " + run.err));
        }
        QCOMPARE(warrenIn(folder, "help run").out, warrenIn(folder, "run --help").out);
        QCOMPARE(warrenIn(folder, "check cave.txt").out, "cave.txt: ok\n");
    }

    void badUsageExitsTwoAndWritesNothing_data()
    {
        QTest::addColumn<QString>("message");
        const std::map<std::string, QString> cases{
            {"", "SOURCE"},
            {"wolf-shep", "did you mean 'wolf-sheep'"},
            {"none.warren", "none.warren: cannot be read"},
            {"maze --tick 5", "did you mean '--ticks'"},
            {"maze --ticks -1", "--ticks: -1 is not between 0 and"},
            {"maze --ticks 1e3", "not a whole number"},
            {"maze --seed 1 --seed 2", "--seed is given twice"},
            {"maze --size 64", "not a size"},
            {"maze --size 4097x9", "4096"},
            {"maze --size 9x9 --level a.txt", "its own size"},
            {"maze --threads 0", "--threads"},
            {"maze --until-open 40", "between 0 and 1"},
            {"wolf-sheep --set sheep.breed=0,5", "comma"},
            {"wolf-sheep --set sheep.bread=1", "'sheep.breed'"},
            {"wolf-sheep --set sheep", "SPECIES.TRAIT=VALUE"},
            {"wolf-sheep --without wolfe", "'wolf'"},
            {"maze --out a.jpg", "a.jpg: "},
            {"maze --chart a.gif", "a.gif: "},
            {"maze --out a.png --chart ./a.png", "named twice"},
            {"maze --ticks 5 --out a.gif --gif-span 2..9", "0..5"},
        };
        for (const auto& [arguments, message] : cases)
            QTest::newRow(("run " + arguments).c_str()) << message;
    }

    void badUsageExitsTwoAndWritesNothing()
    {
        QFETCH(QString, message);
        const Folder folder;
        const Finished run = warrenIn(folder, QString(QTest::currentDataTag()) + " --json --out also.csv");
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
        QCOMPARE(run.out, "");
        QCOMPARE(folder.names(), QStringList());
    }
};

WARREN_TEST(RunTest)
#include "run_test.moc"
