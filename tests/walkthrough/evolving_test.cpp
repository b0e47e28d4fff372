// Memories, states, fields and inherited traits, made and watched in the window.
#include "core/design/references.h"
#include "core/design/species_set.h"
#include "core/sim/individuals.h"
#include "core/yaml/writing.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "tests/walkthrough/forms.h"
#include "widgets/charts/chart_tabs.h"
#include "widgets/charts/time_chart.h"
#include "widgets/panels/inspector.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QTabBar>

using namespace warren;
using namespace warren::test;

namespace {

const std::string kYard = R"(size: 16x16
level: open
start: [{release: imp, count: 30}, {release: fern, density: 0.2}]
species:
  - {name: imp, traits: {zeal: 4}, rules: [{name: rest, do: wait}]}
  - {name: fern, kind: plant}
)";

std::string impYaml(Driver& driver, const std::string& key)
{
    const Draft draft(*driver.document().design());
    return flowYaml(draft[draft.species("imp") / key]);
}

TimeChart& showChart(Driver& driver, const QString& caption)
{
    auto& charts = driver.find<ChartTabs>("chartTabs");
    QTabBar* tabs = charts.tabBar();
    for (int tab = 0; tab < tabs->count(); ++tab) {
        if (tabs->tabText(tab) != caption)
            continue;
        waitUntil([&] { return tabs->isTabVisible(tab); }, "the tab");
        tabs->setCurrentIndex(tab);
    }
    return dynamic_cast<TimeChart&>(*charts.currentWidget());
}

class EvolvingTest : public QObject {
    Q_OBJECT

private slots:
    void oneTickMakesATraitInheritedAndChartsIt()
    {
        Driver driver(designFrom(kYard));
        showEditorTab(driver, "Traits");
        clickButton(driver.window(), "inherited");
        driver.settle();
        QCOMPARE(impYaml(driver, "traits"),
                 "{zeal: {value: 4, min: 0, max: 8, varies: 0.8, mutation: {chance: 0.1, by: 0.4}}}");
        driver.playTo(64);
        TimeChart& chart = showChart(driver, "Traits");
        waitUntil([&] { return !chart.plot().series.empty() && chart.plot().right == 64; }, "the chart");
        const double mean =
            statisticsOf(driver.world(), *driver.frame().design, ownNumbersOf(*driver.frame().design).at(0))
                .mean;
        QVERIFY(mean != 4 && std::abs(chart.plot().series.back().points.back().y - mean) < 1e-8);
        QTest::mouseClick(&chart, Qt::LeftButton, {},
                          {static_cast<int>(chart.pixelAt(32)), chart.height() / 2});
        driver.settle();
        QCOMPARE(driver.frame().tick, 32);

        driver.choose("imp.zealOverlay");
        QCOMPARE(driver.map().tint()->title, "imp.zeal");
        clickButton(driver.window(), "inherited");
        driver.settle();
        QCOMPARE(driver.map().tint(), nullptr);
    }

    void onePopulationIsChartedAgainstAnother()
    {
        Driver driver("wolf-sheep");
        driver.playTo(40);
        TimeChart& chart = showChart(driver, "One against another");
        waitUntil([&] { return chart.plot().series.size() == 2 && chart.plot().right == 40; }, "the chart");
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.placeOnPath(3).toPoint());
        driver.settle();
        QCOMPARE(driver.frame().tick, 3);
    }

    void aMemoryAStateAndAFieldAreMadeInFormsAndInspected()
    {
        Driver driver(designFrom(kYard));
        for (const auto& [tab, key] :
             {std::pair{"Traits", "memory"}, {"Traits", "fields"}, {"Body", "states"}}) {
            showEditorTab(driver, tab);
            clickButton(shownPart(driver.window(), key + QString("Field")), "add");
            driver.settle();
        }
        openRule(driver, 0);
        QWidget& actions = shownPart(driver.window(), "doField");
        pickFromMenu(driver, shownPart(actions, "add"), "Add");
        fillIn(driver, actions, "amount", "max($field, 1) * 2");
        showEditorTab(driver, "Traits");
        fillIn(driver, driver.window(), "memoryName", "load");
        fillIn(driver, driver.window(), "fieldName", "damp");
        QCOMPARE(impYaml(driver, "rules"), "[{name: rest, do: {add: load, amount: \"max($damp, 1) * 2\"}}]");

        driver.choose("brush");
        driver.choose("field1Brush");
        typeInto(driver.find<QDoubleSpinBox>("fieldAmount"), "5");
        const Creature imp = driver.world().herds[0][0][0];
        driver.click(imp.cell);
        QCOMPARE(driver.map().tint()->title, "damp");
        driver.playTo(3);
        driver.document().select({0, imp.id, imp.cell});
        driver.window().showDock("inspector");
        const auto& inspector = driver.find<Inspector>();
        waitUntil([&] { return inspector.text().contains("load: 30\n"); }, "the inspector");
        QVERIFY(inspector.text().contains("State: state") && inspector.text().contains("damp: 5"));
    }

    void namesFollowARenaming()
    {
        const DesignPtr design = designFrom(R"(overlay: dog.fat
memory: {fat: 1}
species:
  - {name: dog, memory: {fat: 0, fatter: 0}, states: {up: {}, down: {}}, rules: {if: {state: up}, chance: ($fat)/$fatter, do: [{set: fat, to: 1}, {enter: down}]}}
  - {name: cat, diet: down dog, rules: {chance: $fat * count(down dog within 2), target: {here: dog}, where: {state: down}, do: wait}}
)");
        Draft draft(*design);
        renameEntry(draft, draft.species("dog") / "memory" / "fat", "lard");
        renameEntry(draft, draft.species("dog") / "states" / "down", "low");
        renameEntry(draft, Address{} / "memory" / "fat", "oil");
        renameSpecies(draft, "dog", "cur");
        QCOMPARE(draft.design()->sources.files.front().text, R"(overlay: cur.lard
memory: {oil: 1}
species:
  - {name: cur, memory: {lard: 0, fatter: 0}, states: {up: {}, low: {}}, rules: {if: {state: up}, chance: ($lard)/$fatter, do: [{set: lard, to: 1}, {enter: low}]}}
  - {name: cat, diet: low cur, rules: {chance: $oil * count(low cur within 2), target: {here: cur}, where: {state: low}, do: wait}}
)");
    }
};

WARREN_TEST(EvolvingTest)

} // namespace

#include "evolving_test.moc"
