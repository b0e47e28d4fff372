// A designer makes a dungeon of a scenario, goes through its floors, and orders, edits and saves them.
#include "core/design/design_files.h"
#include "core/engine/layers.h"
#include "core/language/word.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "tests/walkthrough/forms.h"
#include "widgets/charts/chart_tabs.h"
#include "widgets/editors/aids/why_not.h"
#include "widgets/editors/forms/form_view.h"
#include "widgets/panels/floor_strip.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/notice.h"
#include "widgets/panels/species_list.h"
#include "widgets/timeline/branches_comparison.h"

#include <QComboBox>
#include <QFile>
#include <QGroupBox>
#include <QLabel>
#include <QRegularExpression>
#include <QScrollBar>

using namespace warren;
using namespace warren::test;

namespace {

/// A walker goes east along the top floor, and down the stairs at 5, 2. Two sitters starve on the last.
const std::string kTower = R"(size: 12x8
species:
  - {name: walker, climbs: 1, rules: [{do: move}]}
  - {name: sitter, energy: {start: 6, upkeep: 1}}
terrains: [water]
floors:
  - {name: attic, size: 12x8, level: open, start: [{release: walker, at: [1, 2], facing: east}]}
  - {name: hall, level: open}
  - {name: cellar, size: 12x8, level: open, start: [{release: sitter, count: 2}]}
start:
  - {stairs: 1, at: [5, 2], floor: 1}
  - {paint: water, area: [8, 5, 1, 1], floor: 2}
  - {place: chest, at: [3, 5], properties: {gold: 20}, floor: 2}
)";

FloorStrip& stripOf(Driver& driver)
{
    return driver.find<FloorStrip>("floors");
}

QPoint thumbnailOf(Driver& driver, int floor)
{
    return stripOf(driver).visualItemRect(stripOf(driver).item(floor)).center();
}

void clickFloor(Driver& driver, int floor)
{
    stripOf(driver).scrollToItem(stripOf(driver).item(floor));
    QTest::mouseClick(stripOf(driver).viewport(), Qt::LeftButton, {}, thumbnailOf(driver, floor));
    driver.settle();
}

QString floorsIn(Driver& driver)
{
    QStringList names;
    for (int floor = 0; floor < stripOf(driver).count(); ++floor)
        names << stripOf(driver).item(floor)->text().simplified();
    return names.join(", ");
}

void addFloor(Driver& driver, const QString& what)
{
    driver.choose("addFloor");
    QWidget& dialog = driver.dialog();
    auto* choices = dialog.findChild<QListWidget*>("floorChoices");
    choices->setCurrentItem(choices->findItems(what, Qt::MatchExactly).at(0));
    clickButton(dialog, "Add and Restart");
    driver.settle();
}

void digAt(Driver& driver, Point cell, const QString& brush)
{
    driver.map().setFocus();
    driver.press(Qt::Key_B);
    driver.choose(brush + "Brush");
    driver.click(cell);
    driver.press(Qt::Key_V);
}

void expectInspector(Driver& driver, const QString& text)
{
    QTRY_VERIFY2(driver.find<Inspector>().text().contains(text), qPrintable(driver.find<Inspector>().text()));
}

QString exportedChart(Driver& driver, const QString& name)
{
    driver.choose("exportChart");
    driver.chooseFile(driver.pathTo(name));
    driver.settle();
    QFile file(driver.pathTo(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : "";
}

} // namespace

class FloorsTest : public QObject {
    Q_OBJECT

private slots:
    void aScenarioBecomesADungeonWithStairsAndIsSaved()
    {
        Driver driver(openDesign("maze", {.size = Size{24, 16}}));
        QVERIFY(!stripOf(driver).isVisible() && !driver.find<QAction>("removeFloor").isVisible());
        QVERIFY(!driver.find<QComboBox>("chartedFloors").isVisible());
        driver.playTo(100);
        const World plain = driver.world();

        addFloor(driver, "Open floor");
        QCOMPARE(floorsIn(driver), "1 maze, 2");
        QCOMPARE(driver.frame().floor, 1);
        QVERIFY(driver.find<Notice>().text().contains("It had reached tick 100"));
        clickButton(driver.find<Notice>(), "Undo");
        driver.settle();
        QCOMPARE(driver.hash(), hashOf(plain));
        QVERIFY(!stripOf(driver).isVisible());

        driver.choose("redo");
        driver.playTo(100);
        QVERIFY(driver.world().terrain == plain.terrain);
        addFloor(driver, "ants");
        QCOMPARE(floorsIn(driver), "1 maze, 2, 3 ants");
        driver.playTo(4000);
        QCOMPARE(std::ranges::count(driver.world()[kKinds].cells(), kStairsUp), 2);
        const std::string hash = driver.hash();

        driver.choose("saveAs");
        driver.chooseFile(driver.pathTo("deep.yaml"));
        driver.settle();
        Driver again(driver.pathTo("deep.yaml"));
        again.playTo(4000);
        clickFloor(again, 2);
        QCOMPARE(again.hash(), hash);
    }

    void keysClicksAndStairsSwitchFloors()
    {
        Driver driver(designFrom(kTower));
        driver.press(Qt::Key_PageDown);
        QCOMPARE(driver.frame().floor, 1);
        QCOMPARE(stripOf(driver).currentRow(), 1);
        QTRY_VERIFY(driver.find<QLabel>("figures").text().contains("floor 2 is 99% open"));
        driver.click({3, 5});
        expectInspector(driver, "Object: chest\ngold: 20");
        driver.click({8, 5});
        expectInspector(driver, "Terrain: water, a kind of gap");

        QTest::mouseDClick(&driver.map(), Qt::LeftButton, {}, driver.pixelOf({5, 2}));
        driver.settle();
        QCOMPARE(driver.frame().floor, 0);
        expectInspector(driver, "Terrain: stairs down, to floor 2");
        clickFloor(driver, 2);
        driver.press(Qt::Key_PageUp);
        QCOMPARE(driver.frame().floor, 1);
        QVERIFY(!driver.document().isModified());

        const QImage before = stripOf(driver).thumbnail(1);
        digAt(driver, {9, 1}, "rock");
        QTRY_VERIFY(stripOf(driver).thumbnail(1) != before);
    }

    void aSelectedCreatureIsFollowedDownstairsAndBack()
    {
        Driver driver(designFrom(kTower));
        driver.click({1, 2});
        driver.playTo(6);
        QCOMPARE(driver.document().floor(), 1);
        expectInspector(driver, "Cell 7, 2 of floor 2");
        driver.document().seek(1);
        driver.settle();
        QCOMPARE(stripOf(driver).currentRow(), 0);
        expectInspector(driver, "Cell 2, 2 of floor 1");
        clickFloor(driver, 2);
        QCOMPARE(driver.frame().floor, 2);
    }

    void aCreatureWithItsStatesLookCanBeSelected()
    {
        Driver driver(designFrom("size: 9x9\nlevel: open\nstart: [{release: moth, at: [4, 4]}]\n"
                                 "species: [{name: moth, states: {egg: {glyph: o}, adult: {}}}]"));
        driver.click({4, 4});
        QCOMPARE(driver.document().selection().creature, 1U);
    }

    void figuresSayWhichFloorsTheyCover()
    {
        Driver driver(designFrom(kTower));
        const QAbstractItemModel& species = *driver.find<SpeciesList>().model();
        QTRY_COMPARE(species.index(1, SpeciesModel::Count).data().toString(), "2");
        QCOMPARE(species.index(1, SpeciesModel::OnFloor).data().toString(), "0");
        driver.playTo(20);
        driver.document().selectSpecies(1);
        expectInspector(driver, "On floor 1: \nAlive: 0\nBirths: 0\nDeaths: none\nOn all floors: \nAlive: "
                                "0\nBirths: 0\nDeaths: 2 starved");

        QVERIFY(exportedChart(driver, "top.csv").contains("\n3,1,0\n4,0,0\n"));
        auto& charts = driver.find<ChartTabs>();
        charts.setCurrentIndex(1);
        QVERIFY(!exportedChart(driver, "top.svg").contains("starved"));
        clickFloor(driver, 2);
        const QString deaths = exportedChart(driver, "cellar.svg");
        QVERIFY(deaths.contains("starved") && deaths.contains("sitter, on floor 3"));
        driver.find<QComboBox>("chartedFloors").setCurrentText("All floors");
        charts.setCurrentIndex(0);
        driver.settle();
        QVERIFY(exportedChart(driver, "all.csv").contains("\n3,1,2\n4,1,2\n"));
    }

    void aSnapshotKeepsEachFloorsCensus()
    {
        Driver driver(designFrom(kTower));
        driver.playTo(20);
        driver.choose("saveAs");
        driver.chooseFile(driver.pathTo("tower.warren"));
        driver.settle();
        const History history = openDocument(driver.pathTo("tower.warren").toStdString()).history;
        const auto deathsOn = [&](int floor) {
            return totalOf(history.chart(0, 20, 20, floor).census.at(2).census, Figure::Deaths, 1);
        };
        QCOMPARE(deathsOn(0), 0);
        QCOMPARE(deathsOn(2), 2);
    }

    void aComparedBranchShowsTheSameFloor()
    {
        Driver driver(designFrom(kTower));
        driver.playTo(20);
        clickFloor(driver, 1);
        driver.document().seek(10);
        digAt(driver, {9, 1}, "rock");
        clickButton(driver.find<Notice>(), "Compare");
        driver.settle();
        const Document& other = driver.find<BranchComparison>().map().document();
        QTRY_COMPARE(other.frame()->openCells, driver.frame().openCells + 1);
        clickFloor(driver, 2);
        QTRY_COMPARE(other.frame()->floor, 2);
    }

    void handworkFollowsAFloorThatIsDraggedOrCopied()
    {
        Driver driver(designFrom(kTower));
        digAt(driver, {9, 6}, "door");
        dragWithin(driver, *stripOf(driver).viewport(), thumbnailOf(driver, 0),
                   thumbnailOf(driver, 1) + QPoint(0, 20));
        clickButton(driver.dialog(), "keep");
        driver.settle();
        QCOMPARE(floorsIn(driver), "1 hall, 2 attic, 3 cellar");
        QCOMPARE(driver.frame().floor, 1);
        QCOMPARE(driver.world().terrain[Point(9, 6)], Terrain::Door);
        QCOMPARE(surfaceAt(driver.world(), {5, 2}).kind, kStairsDown);

        clickFloor(driver, 0);
        QCOMPARE(driver.world().terrain[Point(9, 6)], Terrain::Floor);
        driver.choose("duplicateFloor");
        QCOMPARE(floorsIn(driver), "1 hall, 2 hall, 3 attic, 4 cellar");
        QCOMPARE(driver.world()[kObjects].size(), 1U);
        clickFloor(driver, 3);
        driver.choose("removeFloor");
        QCOMPARE(floorsIn(driver), "1 hall, 2 hall, 3 attic");
        for (int step = 0; step < 3; ++step)
            driver.choose("undo");
        QCOMPARE(floorsIn(driver), "1 attic, 2 hall, 3 cellar");
    }

    void thirtyTwoFloorsScroll()
    {
        Driver driver(designFrom("size: 16x12\nfloors: [" +
                                 QStringList(kMaxFloors, "maze").join(", ").toStdString() + "]"));
        QVERIFY(stripOf(driver).thumbnail(kMaxFloors - 1).isNull());
        driver.document().lookAt(kMaxFloors - 1);
        QTRY_COMPARE(stripOf(driver).thumbnail(kMaxFloors - 1).size(), QSize(16, 12));
        QCOMPARE(driver.window().size(), QSize(1280, 720));
        QVERIFY(!driver.find<QAction>("addFloor").isEnabled());
    }

    void theFormEditsTheFloorInView()
    {
        Driver driver(designFrom("size: 24x16\nfloors: [maze, ants]"));
        clickFloor(driver, 1);
        driver.choose("editScenario");
        fillIn(driver, driver.find<QGroupBox>("ofFloor"), "name", "nest");
        QCOMPARE(floorsIn(driver), "1 maze, 2 nest");
        QVERIFY(!driver.frame().design->sources.find({Source::Kind::Floor, "ants"})->shipped);

        driver.playTo(200);
        const Level dug = driver.world().terrain;
        clickButton(driver.window(), "usePresentLevel");
        driver.settle();
        QCOMPARE(driver.frame().tick, 0);
        QVERIFY(driver.world().terrain == dug);
        QCOMPARE(driver.frame().design->scenario.floor(0).start, Start::Rock);
    }

    void aFloorsOwnChangeNamesNoFloor()
    {
        Driver driver(designFrom(kTower));
        const auto asksForFloor = [&](const Address& change) {
            DesignEditor editor(driver.document(), nullptr);
            FormView view(editor, *wordOf(editor.written()[change], Type::Changes), change, {});
            return view.field("floor")->isVisibleTo(&view);
        };
        QVERIFY(!asksForFloor(Address{} / "floors" / 0 / "start" / 0));
        QVERIFY(asksForFloor(Address{} / "start" / 1));
    }

    void whyNotExplainsACreatureOnALowerFloor()
    {
        Driver driver("three-floors");
        driver.playTo(50);
        clickFloor(driver, 1);
        driver.window().showDock("whyNot");
        std::pair<SpeciesId, Point> last;
        forEachCreature(driver.world(), [&](SpeciesId id, const Creature& one) { last = {id, one.cell}; });
        driver.click(last.second);
        const auto& rules = *driver.find<WhyNot>().findChild<QListWidget*>();
        QTRY_VERIFY(!rules.findItems("Fits", Qt::MatchContains).empty());
        QCOMPARE(driver.frame().floor, 1);
        QCOMPARE(driver.document().selection().species, last.first);
        const QString heading = driver.find<WhyNot>().findChild<QLabel*>()->text();
        QVERIFY2(heading.contains(QRegularExpression(R"(ant \d\d? from floor 2)")), qPrintable(heading));
    }
};

WARREN_TEST(FloorsTest)
#include "floors_test.moc"
