// A designer rewinds, changes a trait, compares the two futures, and undoes it all.
#include "tests/support/test.h"
#include "tests/walkthrough/forms.h"
#include "widgets/charts/time_chart.h"
#include "widgets/timeline/branches.h"
#include "widgets/timeline/branches_comparison.h"
#include "widgets/timeline/timeline.h"

#include <QApplication>
#include <QLineEdit>
#include <QSlider>
#include <QTreeWidget>

using namespace warren;
using namespace warren::test;

namespace {

constexpr Tick kBranchEnd = 400;

Tick rewindToAbout(Driver& driver, Tick tick)
{
    auto& timeline = driver.find<Timeline>();
    QTest::mouseClick(&timeline, Qt::LeftButton, {}, {timeline.pixelAt(tick), timeline.height() - 8});
    driver.settle();
    return driver.frame().tick;
}

void dragTrait(Driver& driver, const QString& trait)
{
    showEditorTab(driver, "Traits");
    auto& slider = *driver.find<QWidget>(trait + "Trait").findChild<QSlider*>();
    const int handle = 6 + (slider.width() - 12) * slider.value() / slider.maximum();
    dragWithin(driver, slider, {handle, slider.height() / 2}, {slider.width() - 10, slider.height() / 2});
}

QTreeWidget& branchesIn(Driver& driver)
{
    driver.choose("showBranches");
    return *driver.find<BranchList>().findChild<QTreeWidget*>();
}

void actOnBranch(Driver& driver, int row, const QString& button)
{
    QTreeWidget& tree = branchesIn(driver);
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {},
                      tree.visualItemRect(tree.topLevelItem(row)).center());
    clickButton(driver.find<BranchList>(), button);
    driver.settle();
}

std::string hashBeside(Driver& driver)
{
    Document& other = driver.find<BranchComparison>().document();
    waitUntil([&] { return other.isSettled() && other.frame()->tick == driver.frame().tick; },
              "the other branch");
    std::string hash;
    other.ask(
        &other, [](History& history) { return hashOf(history.simulation().floors()); },
        [&](const std::string& answer) { hash = answer; });
    waitUntil([&] { return !hash.empty(); }, "its hash");
    return hash;
}

bool chartCompares(Driver& driver)
{
    return std::ranges::any_of(driver.window().findChildren<TimeChart*>(), [](const TimeChart* chart) {
        return std::ranges::any_of(chart->plot().series, &Series::faint);
    });
}

} // namespace

class BranchesTest : public QObject {
    Q_OBJECT

private slots:
    void rewindEditCompareAndUndo()
    {
        Driver driver("ants");
        driver.playTo(kBranchEnd);
        const std::string original = driver.hash();
        const Tick fork = rewindToAbout(driver, 150);
        QVERIFY(fork > 100 && fork < 200);
        const std::string atFork = driver.hash();

        dragTrait(driver, "veer");
        QCOMPARE(driver.document().undoStack().count(), 1);
        QVERIFY(driver.document().isModified());
        QVERIFY(driver.find<QWidget>("differsFromFreshRun").isVisible());
        driver.playTo(kBranchEnd);
        const std::string edited = driver.hash();
        QVERIFY(edited != original);

        actOnBranch(driver, 0, "Compare");
        QCOMPARE(hashBeside(driver), original);
        waitUntil([&] { return chartCompares(driver); }, "both branches on the chart");
        MapView& beside = driver.find<BranchComparison>().map();
        const double zoom = beside.camera().zoom;
        driver.turnWheel({40, 200}, 3);
        QVERIFY(beside.camera().zoom > zoom);
        QCOMPARE(beside.camera().centre, driver.map().camera().centre);

        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.frame().tick, fork);
        QCOMPARE(driver.hash(), atFork);
        QVERIFY(!driver.document().isModified());
        QVERIFY(!driver.find<QWidget>("differsFromFreshRun").isVisible());
        QVERIFY(!chartCompares(driver));
        QCOMPARE(branchesIn(driver).topLevelItemCount(), 1);
        driver.choose("toEnd");
        QCOMPARE(driver.hash(), original);

        driver.choose("redo");
        driver.choose("toEnd");
        QCOMPARE(driver.hash(), edited);
    }

    void theOldFutureRunsOnBesideALongerOne()
    {
        Driver driver("ants");
        driver.playTo(100);
        rewindToAbout(driver, 50);
        dragTrait(driver, "veer");
        clickButton(driver.find<QWidget>("notice"), "Compare");
        driver.settle();
        driver.playTo(250);
        const std::string beside = hashBeside(driver);
        Driver straight("ants");
        straight.playTo(250);
        QCOMPARE(beside, straight.hash());
    }

    void aBranchThatHasJustGoneIsLeftAlone()
    {
        Driver driver("ants");
        driver.playTo(100);
        rewindToAbout(driver, 50);
        dragTrait(driver, "veer");
        actOnBranch(driver, 1, "deleteBranch");
        driver.document().undoStack().undo();
        clickButton(driver.dialog(), "Delete");
        driver.settle();
        QVERIFY(!QApplication::activeModalWidget());

        actOnBranch(driver, 0, "nameBranch");
        driver.document().restart(driver.document().design(), "Restart");
        QVERIFY(!QApplication::activeModalWidget());
    }

    void retriesFoldAndBranchesAreNamedSavedAndDeleted()
    {
        Driver driver("ants");
        driver.playTo(kBranchEnd);
        const std::string original = driver.hash();
        driver.choose("brush");
        for (const int column : {10, 20, 30}) {
            rewindToAbout(driver, 200 - column);
            driver.click({column, 10});
            driver.playTo(kBranchEnd);
        }
        QTreeWidget& tree = branchesIn(driver);
        QCOMPARE(tree.topLevelItemCount(), 2);
        QCOMPARE(tree.topLevelItem(1)->childCount(), 2);

        actOnBranch(driver, 1, "nameBranch");
        typeInto(*driver.dialog().findChild<QLineEdit*>(), "<b>third</b>");
        clickButton(driver.dialog(), "OK");
        driver.settle();
        QCOMPARE(tree.topLevelItemCount(), 3);
        QVERIFY(tree.topLevelItem(1)->text(0).startsWith("<b>third</b>\n"));
        const std::string third = driver.hash();
        actOnBranch(driver, 0, "Switch");
        QCOMPARE(driver.hash(), original);

        const QString snapshot = driver.pathTo("tries.warren");
        driver.choose("saveAs");
        driver.chooseFile(snapshot);
        driver.choose("open");
        driver.chooseFile(snapshot);
        actOnBranch(driver, 1, "Switch");
        QCOMPARE(driver.hash(), third);
        QVERIFY(!driver.document().isModified());

        actOnBranch(driver, 1, "deleteBranch");
        clickButton(driver.dialog(), "Delete");
        driver.settle();
        QCOMPARE(tree.topLevelItemCount(), 2);
        QCOMPARE(driver.hash(), original);
        QVERIFY(driver.document().isModified());
    }
};

WARREN_TEST(BranchesTest)
#include "branches_test.moc"
