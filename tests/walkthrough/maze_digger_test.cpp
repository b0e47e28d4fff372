// A designer paints a maze digger from an empty species, and looks into what its rules do.
#include "core/analysis/level_analysis.h"
#include "core/design/draft.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "tests/walkthrough/forms.h"
#include "widgets/editors/aids/preview.h"
#include "widgets/editors/aids/why_not.h"
#include "widgets/editors/patterns/pattern_grid.h"

#include <QListWidget>

using namespace warren;
using namespace warren::test;

namespace {

PatternGrid& gridIn(Driver& driver)
{
    for (PatternGrid* grid : driver.window().findChildren<PatternGrid*>())
        if (grid->isVisible())
            return *grid;
    throw std::runtime_error("no pattern is in view");
}

void paintPattern(Driver& driver, const QString& pen, Offset from, Offset to)
{
    PatternGrid& grid = gridIn(driver);
    clickButton(*grid.parentWidget(), pen);
    dragWithin(driver, grid, grid.pixelsOf(from).center().toPoint(), grid.pixelsOf(to).center().toPoint());
}

Node firstRuleIn(Driver& driver)
{
    const Design& design = *driver.document().design();
    const Draft draft(design);
    return draft[draft.rule(design.species.at(0).rules.at(0))];
}

/// Leaves the form of the first rule open.
void paintMazeRule(Driver& driver)
{
    driver.choose("newRock");
    driver.choose("newEmpty");
    showEditorTab(driver, "Rules");
    pickFromMenu(driver, shownPart(driver.window(), "addRule"), "Blank rule");
    paintPattern(driver, "Wall", {2, -1}, {2, 1});
    paintPattern(driver, "Wall", {1, -1}, {1, 1});
    paintPattern(driver, "Dig", {1, 0}, {1, 0});
    paintPattern(driver, "Step", {1, 0}, {1, 0});
    clickButton(*gridIn(driver).parentWidget(), "Rotate");
    driver.settle();
}

} // namespace

class MazeDiggerTest : public QObject {
    Q_OBJECT

private slots:
    void aPaintedDiggerLeavesNoLoops()
    {
        Driver driver("maze");
        paintMazeRule(driver);
        QCOMPARE(firstRuleIn(driver)["pattern"].text, "###\n#%#\n?@?\n");
        clickButton(driver.window(), "backToRules");
        pickFromMenu(driver, shownPart(driver.window(), "addRule"), "Wander");
        QVERIFY(driver.document().isModified());

        auto& preview = driver.find<Preview>();
        QVERIFY(preview.isVisible());
        waitUntil([&] { return !preview.isDigging(); }, "the preview");
        for (std::uint64_t seed = 1; const Glimpse& glimpse : preview.glimpses()) {
            QCOMPARE(glimpse.seed, seed++);
            QVERIFY(glimpse.metrics.openCells > 1000);
            QCOMPARE(glimpse.metrics.loops, 0);
        }
        QVERIFY(preview.glimpses()[0].picture != preview.glimpses()[1].picture);

        const Glimpse promised = preview.glimpses()[0];
        driver.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(!driver.frame().differsFromFreshRun);
        driver.playTo(promised.tick);
        const LevelMetrics level = analyzeLevel(driver.world().terrain).metrics;
        QCOMPARE(level.openCells, promised.metrics.openCells);
        QCOMPARE(level.components, 1);
        QCOMPARE(level.cycleRank, 0);
    }

    void eachStrokeIsOneStepToUndo()
    {
        Driver driver("maze");
        paintMazeRule(driver);
        const Node painted = firstRuleIn(driver);
        PatternGrid& grid = gridIn(driver);
        QTest::mouseClick(&grid, Qt::RightButton, {}, grid.pixelsOf({2, 1}).center().toPoint());
        driver.press(Qt::Key_Left);
        driver.press(Qt::Key_Delete);
        QCOMPARE(firstRuleIn(driver)["pattern"].text, "#??\n#%#\n?@?\n");
        driver.choose("undo");
        driver.choose("undo");
        QVERIFY(firstRuleIn(driver) == painted);
        for (int step = 0; step < 4; ++step)
            driver.choose("undo");
        QCOMPARE(firstRuleIn(driver)["pattern"].text, "###\n???\n?@?\n");
        QCOMPARE(grid.sketch().signs.size(), 3U);
    }

    void theGridOutlastsItsLastSign()
    {
        Driver driver(designFrom("species: [{name: imp, rules: [{pattern: \"@#\", do: move}]}]\n"));
        openRule(driver, 0);
        paintPattern(driver, "Anything", {0, 1}, {0, 1});
        QVERIFY(!firstRuleIn(driver).find("pattern"));
        paintPattern(driver, "Floor", {0, -1}, {0, -1});
        QCOMPARE(firstRuleIn(driver)["pattern"].text, ".@\n");
    }

    void whyNotNamesWhatFailsAndTheMapShowsWhereItWouldNot()
    {
        Driver driver(designFrom(
            "level: |\n  #####\n  #####\n  #...#\n  #####\nstart: [{release: imp, at: [2, 2]}]\nspecies:\n"
            "  - {name: imp, rules: [{name: end, pattern: \"%\\n@\\n.\\n\", rotate: true, do: dig},"
            " {name: old, if: {age: {min: 50}}, do: wait}, {name: look, target: {neighbour: door}, do: move},"
            " {name: rest, do: wait}]}\n"));
        driver.window().showDock("whyNot");
        driver.click({2, 2});
        auto& rules = *driver.find<WhyNot>().findChild<QListWidget*>();
        waitUntil([&] { return rules.count() == 4; }, "the verdicts");
        QVERIFY(rules.item(0)->text().startsWith("end  —  Needs: the cell "));
        QCOMPARE(rules.item(1)->text(), "old  —  Needs: it is at least 50 ticks old.");
        QCOMPARE(rules.item(2)->text(), "look  —  Finds no target: a door next to it.");
        QCOMPARE(rules.item(3)->text(), "rest  —  Fits, and is followed.");

        QTest::mouseClick(rules.viewport(), Qt::LeftButton, {}, rules.visualItemRect(rules.item(0)).center());
        driver.settle();
        QCOMPARE(driver.document().selection().rule, 0);
        QStringList lit;
        forEachCell({0, 0, 5, 4}, [&](Point cell) {
            if (driver.map().scene()->spotAt(cell)->tint != 0)
                lit << QString("%1,%2").arg(cell.x).arg(cell.y);
        });
        QCOMPARE(lit, QStringList({"1,2", "3,2"}));
        QTest::mouseClick(rules.viewport(), Qt::LeftButton, {}, rules.visualItemRect(rules.item(3)).center());
        QVERIFY(!driver.map().tint());
    }
};

WARREN_TEST(MazeDiggerTest)
#include "maze_digger_test.moc"
