// A designer analyses a level, takes it out and back in, and finds and keeps good ones.
#include "core/design/design_files.h"
#include "core/formats/level_files.h"
#include "core/formats/level_text.h"
#include "core/io/disk.h"
#include "core/saving/level_list.h"
#include "tests/support/cellars.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "tests/walkthrough/driver.h"
#include "widgets/levels/level_panel.h"
#include "widgets/levels/picked_levels.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

using namespace warren;
using namespace warren::test;

namespace {

DesignPtr smallHalls()
{
    return openDesign("dwarves", {.size = Size{48, 36}});
}

void clickItem(QListView& view, int row)
{
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                      view.visualRect(view.model()->index(row, 0)).center());
}

void waitForCard(const QListView& view, const QString& start)
{
    waitUntil([&] { return view.model()->index(0, 0).data().toString().startsWith(start); },
              qPrintable(start));
}

class LevelsTest : public QObject {
    Q_OBJECT

private slots:
    void thePanelFollowsTheLevelAndDrawsOnlyInFront()
    {
        Driver driver(smallHalls());
        driver.playTo(2000);
        const QImage plain = driver.map().grab().toImage();
        const auto& regions = driver.find<QLabel>("components");
        QVERIFY(regions.text().isEmpty());

        driver.window().showDock("level");
        waitUntil([&] { return regions.text() == "1"; }, "the analysis");
        const LevelAnalysis expected = analyzeLevel(driver.world().terrain);
        QCOMPARE(driver.find<QLabel>("rooms").text().toInt(), expected.metrics.rooms);
        QVERIFY(driver.map().grab().toImage() != plain);
        driver.window().showDock("inspector");
        driver.settle();
        QCOMPARE(driver.map().grab().toImage(), plain);

        driver.window().showDock("level");
        driver.settle();
        clickButton(driver.window(), "next_rooms");
        QCOMPARE(driver.document().selection().cell, expected.plan.rooms.at(0).centre);
        driver.document().apply(Change(Paint{Brush::Floor, {{0, 0, 1, 1}}}), "Dig");
        waitUntil([&] { return regions.text() == "2"; }, "the sealed cell to count");
    }

    void thePanelShowsTheFloorInViewAndTheWhole()
    {
        Driver driver(designFrom(kDrawnCellar));
        driver.window().showDock("level");
        const auto& ending = driver.find<QLabel>("ending");
        waitUntil([&] { return ending.text() == "The dungeon can be finished, in 19 steps."; },
                  "the analysis");
        const auto chests = [&](int column) {
            return driver.find<QTreeWidget>("contents")
                .findItems("chest", Qt::MatchExactly)
                .at(0)
                ->text(column);
        };
        QCOMPARE(chests(1) + chests(2), "13");
        driver.document().lookAt(1);
        waitUntil([&] { return driver.find<QLabel>("rooms").text() == "1"; }, "the second floor");
        QCOMPARE(chests(1) + chests(2), "23");

        driver.document().apply(Change(Paint{.brush = Brush::Rock, .areas = {{1, 2, 1, 1}}, .floor = 1}),
                                "Fill");
        waitUntil([&] { return ending.text().contains("cannot be finished"); }, "the lost key");
        clickButton(driver.window(), "next_faults");
        QCOMPARE(driver.document().floor(), 0);
        QCOMPARE(driver.document().selection().cell, (Point{1, 3}));
    }

    void aFloorIsRolledAgainOpenedAndExported()
    {
        Driver driver(designFrom(kDugCellar));
        driver.choose("findLevels");
        auto& browser = driver.find<QWidget>("levelBrowser");
        auto& found = driver.find<QListView>("foundLevels");
        auto& list = driver.find<PickedLevels>();
        list.openList(driver.pathTo("cellars.levels"));
        typeInto(driver.find<QSpinBox>("seedCount"), "1");
        typeInto(driver.find<QLineEdit>("conditions"), "solvable, 2 chests on floor 3");
        clickButton(browser, "dig");
        auto& roll = driver.find<QPushButton>("rollFloor");
        waitForCard(found, "Seed 1\n3 floors");
        clickItem(found, 0);
        waitUntil([&] { return roll.isEnabled(); }, "the search's end");
        roll.menu()->popup({});
        QTest::keyClick(roll.menu(), Qt::Key_2);
        waitUntil([&] { return found.model()->rowCount() == 6; }, "five rolls");

        clickItem(found, 1);
        const QString caption = found.currentIndex().data().toString();
        QVERIFY(caption.startsWith("Seed 1, floor 2 roll 1"));
        clickButton(browser, "pick");
        waitForCard(driver.find<QListView>("pickedLevels"), "cellar-1-f2r1\n" + caption.section('\n', 1));
        list.exportAll(driver.pathTo("game"), "txt");
        waitUntil([&] { return QFile::exists(driver.pathTo("game/cellar-1-f2r1-floor-3.txt")); },
                  "the export");
        clickButton(browser, "openFound");
        driver.settle();
        History kept = historyOf(openLevelList(list.path().toStdString()).at(0), "");
        QCOMPARE(driver.hash(), hashOf(kept.simulation().world()));
    }

    void anExportedLevelComesBackWithNoQuestions()
    {
        Driver driver(smallHalls());
        driver.playTo(1000);
        const Level dug = driver.world().terrain;
        driver.choose("exportLevel");
        driver.chooseFile(driver.pathTo("halls.tmx"));
        waitUntil([&] { return QFile::exists(driver.pathTo("halls.tmx")); }, "the export");
        driver.playTo(2000);
        const std::string later = driver.hash();

        driver.choose("importLevel");
        driver.chooseFile(driver.pathTo("halls.tmx"));
        waitUntil([&] { return driver.frame().tick == 0; }, "the import");
        QCOMPARE(*driver.document().design()->scenario.level, dug);
        driver.choose("undo");
        QCOMPARE(driver.hash(), later);

        saveFile(driver.pathTo("bad.txt").toStdString(), "###\n#.\n###\n");
        driver.window().open(driver.pathTo("bad.txt"));
        QVERIFY(driver.dismissError().contains("bad.txt:2:3"));
        QCOMPARE(driver.hash(), later);
    }

    void anothersMapAsksForItsWalls()
    {
        Driver driver(smallHalls());
        saveFile(driver.pathTo("castle.tmx").toStdString(),
                 "<map orientation='orthogonal' width='3' height='3'><tileset firstgid='1' name='stones'/>"
                 "<layer name='ground'><data encoding='csv'>1,1,1, 3,2,2, 1,1,1</data></layer></map>");
        driver.window().open(driver.pathTo("castle.tmx"));
        QWidget& dialog = driver.dialog();
        clickItem(driver.find<QListWidget>("tiles"), 0);
        auto& view = driver.find<QWidget>("wallsView");
        QTest::mouseClick(&view, Qt::LeftButton, {}, {view.width() / 5, view.height() / 2});
        QCOMPARE(driver.find<QLineEdit>("wallsOption").text(), "--walls '0,2'");
        waitUntil([&] { return dialog.findChild<QPushButton*>("import")->isEnabled(); }, "the preview");
        clickButton(dialog, "import");
        driver.settle();
        QCOMPARE(levelText(driver.world().terrain), "###\n#..\n###\n");
    }

    void textsGridsAndMasksAskTheSame()
    {
        Driver driver(smallHalls());
        saveFile(driver.pathTo("push.xsb").toStdString(), "%%%\n%@@\n%%%\n");
        saveFile(driver.pathTo("grid.csv").toStdString(), "7,7,7\n7,-1,7\n7,7,7\n");
        QImage mask(3, 3, QImage::Format_RGB32);
        mask.fill(Qt::black);
        mask.setPixelColor(0, 0, Qt::white);
        QVERIFY(mask.save(driver.pathTo("mask.png")));
        for (const auto& [name, option, level] : {std::tuple("push.xsb", "--walls '%'", "###\n#..\n###\n"),
                                                  {"grid.csv", "--walls '7'", "###\n#.#\n###\n"},
                                                  {"mask.png", "--walls '#000000'", ".##\n###\n###\n"}}) {
            driver.window().open(driver.pathTo(name));
            QWidget& dialog = driver.dialog();
            clickItem(*dialog.findChild<QListWidget*>("tiles"), 0);
            QCOMPARE(dialog.findChild<QLineEdit*>("wallsOption")->text(), option);
            waitUntil([&] { return dialog.findChild<QPushButton*>("import")->isEnabled(); }, "the preview");
            clickButton(dialog, "import");
            driver.settle();
            QCOMPARE(levelText(driver.world().terrain), level);
        }
    }

    void aDungeonIsExportedWholeOrByTheFloor()
    {
        Driver driver(designFrom(
            "terrains: [water]\nfloors: [{level: \"...\\n..>\\n...\"}, {level: \"~~~\\n..<\\n...\"}]"));
        driver.document().lookAt(1);
        driver.settle();
        for (const auto& [command, name] :
             {std::pair("exportLevel", "all.world"), {"exportFloor", "one.json"}}) {
            driver.choose(command);
            driver.chooseFile(driver.pathTo(name));
            driver.settle();
        }
        Warnings warnings;
        QCOMPARE(openSite(driver.pathTo("all.world").toStdString(), {}, warnings).layouts.size(), 2);

        Driver pool(designFrom("terrains: [lava, water]"));
        QVERIFY(!pool.find<QAction>("exportFloor").isVisible());
        pool.window().open(driver.pathTo("one.json"));
        pool.settle();
        QCOMPARE(levelText(pool.world(), *pool.document().design()), "~~~\n...\n...\n");
    }

    void aLevelIsFoundPickedEditedAndExported()
    {
        Driver driver(smallHalls());
        driver.choose("findLevels");
        auto& browser = driver.find<QWidget>("levelBrowser");
        auto& found = driver.find<QListView>("foundLevels");
        auto& picked = driver.find<QListView>("pickedLevels");
        const QAbstractItemModelTester foundTester(found.model());
        const QAbstractItemModelTester pickedTester(picked.model());
        typeInto(driver.find<QSpinBox>("seedCount"), "4");
        typeInto(driver.find<QSpinBox>("digTicks"), "1000");
        QTest::keyClick(&driver.find<QSpinBox>("digTicks"), Qt::Key_Return);
        waitUntil([&] { return found.model()->rowCount() == 4; }, "four levels");

        clickItem(found, 2);
        clickButton(browser, "openFound");
        driver.settle();
        QCOMPARE(driver.frame().seed, 3);
        QCOMPARE(driver.frame().tick, 1000);
        Level level = driver.world().terrain;

        driver.choose("findLevels");
        auto& conditions = driver.find<QLineEdit>("conditions");
        typeInto(conditions, "3 lops");
        QVERIFY(driver.find<QLabel>("tally").text().contains("did you mean 'loops'"));
        typeInto(conditions, QString("one region, %1 open cells").arg(driver.frame().openCells));
        QCOMPARE(found.model()->rowCount(), 1);
        clickItem(found, 0);
        clickButton(browser, "pick");
        waitForCard(picked, "dwarves-3");

        clickButton(browser, "renamePicked");
        typeInto(*driver.dialog().findChild<QLineEdit*>(), "Crypt");
        clickButton(driver.dialog(), "OK");
        waitForCard(picked, "Crypt");

        driver.document().apply(Change(Paint{Brush::Door, {{0, 0, 1, 1}}}), "Door");
        level[{0, 0}] = Terrain::Door;
        clickButton(browser, "replacePicked");
        clickButton(driver.dialog(), "Replace");
        waitForCard(picked, "Crypt (edited)");

        auto& list = driver.find<PickedLevels>();
        list.exportAll(driver.pathTo("game"), "tmj");
        waitUntil([&] { return QFile::exists(driver.pathTo("game/Crypt.tmj")); }, "the export");
        QCOMPARE(openLevel(driver.pathTo("game/Crypt.tmj").toStdString()).level, level);
        QCOMPARE(openLevelList(list.path().toStdString()).size(), 1);
    }
};

} // namespace

WARREN_TEST(LevelsTest)
#include "levels_test.moc"
