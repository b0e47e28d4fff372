// What `run` writes of a dungeon, as a script and Tiled see it.
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QImage>
#include <QJsonArray>
#include <QStandardPaths>

using namespace warren::test;

namespace {

constexpr const char* kWell = R"(
terrains: [water]
species: [{name: rat, kind: creature}]
ticks: 2
floors:
  - {level: "#####\n#..>#\n#####\n", start: [{release: rat, at: [1, 1]}, {place: chest, at: [2, 1], properties: {gold: 5}}]}
  - {level: "#####\n#~.<#\n#####\n", start: [{release: rat, at: [2, 1]}]}
)";

QImage pictureIn(const Folder& folder, const char* name)
{
    return QImage(QString::fromStdString(folder.path(name)));
}

class DungeonOutputsTest : public QObject {
    Q_OBJECT

private slots:
    void theFloorIsChosenForPicturesAndLevels()
    {
        const Folder folder;
        folder.write("well.yaml", kWell);
        const Finished whole =
            warrenIn(folder, "run well.yaml --out 1.txt --out 1.png --out 1.gif --out 1.tmx "
                             "--out counts.csv --individuals all.csv");
        QCOMPARE(whole.err, "warren: 1.tmx: with it go 1-floor-2.tmx, 1.world\n");
        QCOMPARE(
            warrenIn(folder, "run well.yaml --floor 2 --out 2.txt --out 2.png --out 2.gif --out 2.tmx").err,
            "");
        QCOMPARE(folder.read("1.txt") + folder.read("2.txt"), "#####\n#..>#\n#####\n#####\n#~.<#\n#####\n");
        QVERIFY(pictureIn(folder, "1.png") != pictureIn(folder, "2.png"));
        QVERIFY(folder.read("1.gif") != folder.read("2.gif"));
        QVERIFY(!folder.names().contains("2.world"));
        QCOMPARE(folder.read("counts.csv"), "tick,rat\n0,2\n1,2\n2,2\n");
        QVERIFY(folder.read("all.csv").contains(QRegularExpression("rat,\\d+,1,1,1,.*\nrat,\\d+,2,2,1,")));
    }

    void whatCannotBeDoneIsSaid()
    {
        const Folder folder;
        folder.write("well.yaml", kWell);
        QCOMPARE(warrenIn(folder, "run well.yaml --out a.json --out a.txt").status, 0);
        for (const auto& [arguments, cause] :
             {std::pair("well.yaml --floor 3 --out b.txt", "there is no floor 3: the last is 2"),
              {"well.yaml --level a.txt", "a dungeon starts from a .world or a .json with as many"},
              {"maze --level a.json", "a.json: this has 2 floors and the scenario has 1"},
              {"well.yaml --out b.tmx --out b-floor-2.tmx", "named twice"}}) {
            const Finished run = warrenIn(folder, QString("run ") + arguments);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
        }
    }

    void aLevelBringsTheScenariosOwnKinds()
    {
        const Folder folder;
        folder.write("a.yaml", "terrains: [{terrain: tar, like: gap, sign: t}]\n");
        folder.write("in.txt", "###\n#t>\n###\n");
        QCOMPARE(warrenIn(folder, "run a.yaml --level in.txt --ticks 0 --out out.txt").err, "");
        QCOMPARE(folder.read("out.txt"), "###\n#t.\n###\n");
    }

    void tiledDrawsTheWorldAndKeepsItsObjects()
    {
        if (QStandardPaths::findExecutable("tiled").isEmpty())
            QSKIP("Tiled is not installed");
        const Folder folder;
        folder.write("well.yaml", kWell);
        const Finished tiled = shellIn(
            folder,
            "export QT_QPA_PLATFORM=offscreen; warren run well.yaml --out a.world >/dev/null && "
            "tmxrasterizer a.world a.png && tiled --export-map json a-floor-1.tmx b.tmj && cat b.tmj");
        QCOMPARE(tiled.status, 0);
        QVERIFY(tiled.json().value("layers")[6]["objects"][0]["properties"].toArray().contains(
            QJsonObject{{"name", "gold"}, {"type", "int"}, {"value", 5}}));
        const QImage world = pictureIn(folder, "a.png");
        QCOMPARE(world.size(), QSize(80, 160));
        const QColor water = world.pixelColor(24, 136);
        QVERIFY(water.blue() > water.red() + 40);
    }
};

} // namespace

WARREN_TEST(DungeonOutputsTest)
#include "dungeon_outputs_test.moc"
