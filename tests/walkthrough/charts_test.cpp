// Counting in an area, asking for a species' line, and the chart of a run that has just begun.
#include "core/design/design_files.h"
#include "core/io/disk.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "tests/walkthrough/driver.h"
#include "widgets/charts/area_count.h"
#include "widgets/charts/chart_tabs.h"
#include "widgets/charts/plot_view.h"

#include <QComboBox>
#include <QDockWidget>
#include <QMenu>
#include <QToolButton>

using namespace warren;
using namespace warren::test;

namespace {

PlotView& populationChart(Driver& driver)
{
    return dynamic_cast<PlotView&>(*driver.find<ChartTabs>().widget(0));
}

/// Null unless the chart has the line up to this tick.
const Series* chartedLine(Driver& driver, const QString& name, Tick last)
{
    for (const Series& series : populationChart(driver).plot().series)
        if (series.name == name && !series.points.empty() && series.points.back().x == last)
            return &series;
    return nullptr;
}

double chartedCount(Driver& driver, const QString& name, Tick tick, Tick last)
{
    waitUntil([&] { return chartedLine(driver, name, last) != nullptr; }, "the line");
    return chartedLine(driver, name, last)->points.at(tick).y;
}

void tickCount(Driver& driver, const QStringList& path)
{
    waitUntil([&] { return driver.find<QToolButton>("countHere").isVisible(); }, "the button");
    auto* menu = &driver.find<QMenu>("countMenu");
    emit menu->aboutToShow();
    for (const QString& text : path) {
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find(actions, text, &QAction::text);
        if (found == actions.end())
            throw std::runtime_error("the menu has no " + text.toStdString());
        if ((*found)->menu())
            menu = (*found)->menu();
        else
            (*found)->trigger();
    }
    driver.settle();
}

class ChartsTest : public QObject {
    Q_OBJECT

private slots:
    void aSelectionIsCountedOverTheWholeRunAndExported()
    {
        Driver driver("wolf-sheep");
        driver.playTo(30);
        QVERIFY(!driver.find<QToolButton>("countHere").isVisible());
        driver.drag({{5, 5}, {24, 34}}, Qt::ShiftModifier);
        tickCount(driver, {"sheep"});
        driver.playTo(60);

        const QString name = "sheep in 20×30 at 5,5";
        Simulation straight(openDesign("wolf-sheep"), 1);
        const SpeciesId sheep = straight.design()->speciesNamed("sheep");
        const auto inside = [&] {
            return std::ranges::count_if(creaturesOf(straight, "sheep"), [](const Creature& one) {
                return Rect{5, 5, 20, 30}.contains(Point(one.cell));
            });
        };
        for (Tick tick = 0; tick < 60; ++tick, straight.step())
            QCOMPARE(chartedCount(driver, name, tick, 60), inside());
        QVERIFY(inside() > 0);
        QCOMPARE(driver.hash(), hashOf(straight.floors()));

        const auto exported = [&](const QString& file) {
            driver.choose("exportChart");
            driver.chooseFile(driver.pathTo(file));
            return QString::fromStdString(readFile(driver.pathTo(file).toStdString(), 1 << 24)).trimmed();
        };
        const QString table = exported("c.csv");
        QVERIFY(table.section('\n', 0, 0).endsWith(",\"" + name + '"'));
        QCOMPARE(table.section(',', -1).toInt(), inside());
        QVERIFY(exported("c.svg").contains(name));

        driver.document().seek(20);
        driver.document().apply(Change(Removal{SpeciesSet().set(sheep), {{5, 5, 20, 30}}}), "Remove");
        driver.settle();
        QCOMPARE(chartedCount(driver, name, 20, 20), 0);
        QVERIFY(chartedCount(driver, name, 19, 20) > 0);
        driver.document().undoStack().undo();
        QCOMPARE(chartedCount(driver, name, 60, 60), inside());

        driver.document().select({});
        driver.choose("restartWithRules");
        QVERIFY(chartedCount(driver, name, 0, 0) > 0);
        tickCount(driver, {name});
        QVERIFY(!chartedLine(driver, name, 0));
        QVERIFY(!driver.find<QToolButton>("countHere").isVisible());
    }

    void aCountBelongsToItsFloor()
    {
        Driver driver("three-floors");
        driver.document().lookAt(1);
        driver.settle();
        driver.choose("selectAll");
        tickCount(driver, {"ant"});
        const Size size = driver.frame().size;
        const QString name = QString("ant in %1×%2 at 0,0, floor 2").arg(size.width).arg(size.height);
        const std::int64_t ants = driver.frame().counts[driver.frame().design->speciesNamed("ant")];
        QVERIFY(ants > 0);
        QCOMPARE(chartedCount(driver, name, 0, 0), ants);
        driver.document().lookAt(0);
        driver.settle();
        QVERIFY(!chartedLine(driver, name, 0));
        driver.find<QComboBox>("chartedFloors").setCurrentIndex(1);
        QCOMPARE(chartedCount(driver, name, 0, 0), ants);
    }

    void aZoneIsCountedByName()
    {
        Driver driver("auto-farm");
        driver.playTo(10);
        driver.window().showDock("charts");
        tickCount(driver, {"In Spring Hall", "glowcap"});
        const Simulation now(driver.frame().design, driver.world(), 1);
        QCOMPARE(chartedCount(driver, "glowcap in Spring Hall", 10, 10),
                 countIn(now, {now.design()->speciesNamed("glowcap"), 0, {6, 6, 19, 11}}));
    }

    void aPanelCanAskForASpeciesLine()
    {
        Driver driver("wolf-sheep");
        const SpeciesId wolf = driver.frame().design->speciesNamed("wolf");
        driver.document().setHiddenSpecies(SpeciesSet().set(wolf));
        driver.find<ChartTabs>().setCurrentIndex(2);
        driver.find<QDockWidget>("charts").hide();
        driver.document().showChart(wolf);
        driver.settle();
        QVERIFY(populationChart(driver).isVisible());
        QCOMPARE(populationChart(driver).picked(), "wolf");
        driver.document().selectSpecies(wolf);
        QCOMPARE(populationChart(driver).picked(), "wolf");
        driver.document().selectSpecies(driver.frame().design->speciesNamed("sheep"));
        QCOMPARE(populationChart(driver).picked(), "");
    }

    void openCellsAreChartedUntilAPopulationChanges()
    {
        Driver driver("dwarf-halls");
        driver.playTo(40);
        QCOMPARE(chartedCount(driver, "open cells", 40, 40), driver.frame().openCells);
        QVERIFY(chartedCount(driver, "open cells", 0, 40) < driver.frame().openCells);
        QCOMPARE(populationChart(driver).labels().size(), 3);
        driver.playTo(900);
        waitUntil([&] { return populationChart(driver).plot().right == 900; }, "the chart");
        QCOMPARE(std::ranges::count(populationChart(driver).plot().series, "open cells", &Series::name), 0);
    }
};

} // namespace

WARREN_TEST(ChartsTest)
#include "charts_test.moc"
