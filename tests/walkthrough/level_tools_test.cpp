// A designer paints a level, places life and markers on it, and sets up its scenario.
#include "core/formats/level_text.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "tests/walkthrough/forms.h"
#include "widgets/editors/level/scenario_form.h"

#include <QListWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>

using namespace warren;
using namespace warren::test;

namespace {

const std::string kQuarry = "size: 10x7\nspecies:\n  - {name: mole, rules: [{chance: 0.5, do: {turn: any}},"
                            " {do: [dig, move]}, {do: {turn: side}}]}\n  - {name: weed, kind: plant}\n";

QStringList rowsIn(Driver& driver)
{
    return QString::fromStdString(levelText(driver.world().terrain, Bedrock::Distinct))
        .split('\n', Qt::SkipEmptyParts);
}

void pickTool(Driver& driver, Qt::Key tool, const QString& brush = {})
{
    driver.map().setFocus();
    driver.press(tool);
    if (!brush.isEmpty())
        driver.choose(brush + "Brush");
}

void showScenarioTab(Driver& driver, int tab)
{
    driver.choose("editScenario");
    QTabBar* tabs = driver.find<QTabWidget>("scenarioTabs").tabBar();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
    driver.settle();
}

} // namespace

class LevelToolsTest : public QObject {
    Q_OBJECT

private slots:
    void eachToolPaintsAndADragIsOneStep()
    {
        Driver driver(designFrom(kQuarry));
        const std::string fresh = driver.hash();
        pickTool(driver, Qt::Key_R, "floor");
        driver.drag({{3, 3}, {2, 2}, {1, 1}});
        pickTool(driver, Qt::Key_L, "bedrock");
        driver.drag({{5, 1}, {6, 5}}, Qt::ShiftModifier);
        pickTool(driver, Qt::Key_B, "door");
        driver.drag({{1, 5}, {3, 5}, {3, 4}});
        pickTool(driver, Qt::Key_G, "floor");
        driver.click({7, 3});
        driver.click({7, 3});
        const QStringList painted{"XXXXXXXXXX", "X...#X...X", "X...#X...X", "X...#X...X",
                                  "X##+#X...X", "X+++#X...X", "XXXXXXXXXX"};
        QCOMPARE(rowsIn(driver), painted);
        QCOMPARE(driver.document().undoStack().count(), 4);

        pickTool(driver, Qt::Key_B, "rock");
        QTest::mousePress(&driver.map(), Qt::LeftButton, {}, driver.pixelOf({2, 2}));
        driver.press(Qt::Key_Escape);
        QTest::mouseRelease(&driver.map(), Qt::LeftButton, {}, driver.pixelOf({2, 2}));
        driver.settle();
        QCOMPARE(rowsIn(driver), painted);

        for (int step = 0; step < 4; ++step)
            driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.hash(), fresh);
        QVERIFY(!driver.document().isModified());
    }

    void aLockedRoomOutlastsTheDiggersAndARestart()
    {
        Driver driver(designFrom(kQuarry));
        pickTool(driver, Qt::Key_R, "floor");
        driver.drag({{2, 2}, {3, 3}});
        driver.choose("lockBrush");
        driver.drag({{1, 1}, {4, 4}});
        pickTool(driver, Qt::Key_P);
        driver.click({7, 3});
        QCOMPARE(driver.frame().counts[0], 1);
        const QStringList dugOut{"XXXXXXXXXX", "X####....X", "X#..#....X", "X#..#....X",
                                 "X####....X", "X........X", "XXXXXXXXXX"};
        driver.playTo(5000);
        QCOMPARE(rowsIn(driver), dugOut);

        clickButton(driver.window(), "differsFromFreshRun");
        clickButton(driver.dialog(), "Keep");
        driver.settle();
        QCOMPARE(driver.frame().tick, 0);
        QVERIFY(!driver.frame().differsFromFreshRun);
        driver.playTo(5000);
        QCOMPARE(rowsIn(driver), dugOut);

        driver.choose("undo");
        driver.choose("restartWithRules");
        clickButton(driver.dialog(), "Start Without");
        driver.settle();
        QCOMPARE(driver.frame().openCells, 0);
    }

    void lifeAndMarkersArePlacedAndRemoved()
    {
        Driver driver(designFrom("level: open\nmarkers: {'boss: #1': [8, 5]}\n" + kQuarry));
        pickTool(driver, Qt::Key_P);
        typeInto(driver.find<QWidget>("placedCount"), "5");
        driver.drag({{0, 0}, {4, 6}});
        QTest::keyClick(&driver.find<QWidget>("placedSpecies"), Qt::Key_Down);
        driver.drag({{3, 1}, {6, 2}});
        QCOMPARE(driver.frame().counts, (std::vector<std::int64_t>{5, 8}));
        driver.click({3, 1});
        QCOMPARE(driver.window().statusBar()->currentMessage(), "No free cell there suits weed.");
        pickTool(driver, Qt::Key_E);
        driver.drag({{5, 1}, {6, 1}});
        QCOMPARE(driver.frame().counts, (std::vector<std::int64_t>{5, 6}));

        pickTool(driver, Qt::Key_K);
        driver.click({1, 5});
        driver.drag({{8, 5}, {8, 3}});
        const auto markers = [&] { return driver.document().design()->scenario.markers; };
        QCOMPARE(markers().size(), 2U);
        QVERIFY(markers()[0].name == "boss: #1" && markers()[0].cell == Point(8, 3));
        driver.click({8, 3}, Qt::RightButton);
        QVERIFY(markers().size() == 1 && markers()[0].name == "start");
    }

    void speciesAndPartsAreListedInTheForm()
    {
        Driver driver("dwarf-halls");
        showScenarioTab(driver, 1);
        const auto inPlay = [&] {
            QStringList names;
            for (const SpeciesId id : driver.document().design()->listed)
                names << QString::fromStdString(driver.document().design()->species[id].name);
            return names;
        };
        const auto actOnFirst = [&](const QString& key, const QString& button) {
            QWidget& field = shownPart(driver.window(), key + "Field");
            field.findChild<QListWidget*>()->setCurrentRow(0);
            clickButton(field, button);
            driver.settle();
        };
        actOnFirst("include", "remove");
        actOnFirst("species", "down");
        pickFromMenu(driver, shownPart(shownPart(driver.window(), "speciesField"), "add"), "ant");
        QCOMPARE(inPlay().mid(0, 3), QStringList({"mason", "head_dwarf", "ant"}));
        QVERIFY(!inPlay().contains("rabbit"));
        pickFromMenu(driver, shownPart(shownPart(driver.window(), "includeField"), "add"), "dungeon-life");
        actOnFirst("species", "remove");
        QVERIFY(inPlay().contains("rabbit") && !inPlay().contains("mason"));
    }

    void theScenarioIsSetUpInItsForm()
    {
        Driver driver(designFrom(kQuarry));
        auto& form = driver.find<ScenarioForm>();
        showScenarioTab(driver, 0);
        QTest::keyClick(&driver.find<QWidget>("scenarioLevel"), Qt::Key_Down);
        typeInto(driver.find<QWidget>("scenarioWidth"), "20");
        typeInto(driver.find<QWidget>("scenarioSeed"), "77");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.frame().openCells, 20 * 7);
        QCOMPARE(driver.frame().seed, 77U);

        showScenarioTab(driver, 2);
        pickFromMenu(driver, shownPart(form, "add"), "Release");
        fillIn(driver, form, "count", "12");
        QCOMPARE(driver.frame().counts[0], 12);
        fillIn(driver, form, "density", "1");
        QCOMPARE(driver.frame().counts[0], 20 * 7);
        fillIn(driver, form, "count", "12");
        showScenarioTab(driver, 3);
        clickButton(shownPart(form, "eventsField"), "add");
        driver.settle();
        fillIn(driver, form, "at", "30");
        pickFromMenu(driver, shownPart(shownPart(form, "doField"), "add"), "Remove");
        driver.playTo(29);
        QCOMPARE(driver.frame().counts[0], 12);
        driver.playTo(30);
        QCOMPARE(driver.frame().counts[0], 0);

        pickTool(driver, Qt::Key_B, "door");
        driver.click({4, 4});
        const QStringList drawn = rowsIn(driver);
        showScenarioTab(driver, 0);
        clickButton(form, "usePresentLevel");
        clickButton(driver.dialog(), "Start Without");
        driver.settle();
        QCOMPARE(driver.frame().tick, 0);
        QCOMPARE(rowsIn(driver), drawn);
    }
};

WARREN_TEST(LevelToolsTest)
#include "level_tools_test.moc"
