// What a farm tells the player who watches it.
#include "core/design/design_files.h"
#include "core/farm/play/challenges.h"
#include "core/farm/play/order_edits.h"
#include "core/farm/watch/field_report.h"
#include "core/farm/watch/troubles.h"
#include "core/yaml/reading.h"
#include "tests/core/farm/small_farm.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

namespace warren::test {
namespace {

constexpr const char* kPlotKnown = "knows: [harvest, sow], zones: [{zone: Plot, area: [2, 0, 12, 1]}]";

/// One row, along the top of a level of rock.
QStringList passage(const QString& row)
{
    return {row.leftJustified(16, '#'), QString(16, '#'), QString(16, '#')};
}

QStringList troubleTexts(const Simulation& simulation)
{
    QStringList texts;
    for (const Trouble& trouble : troublesOn(simulation))
        texts << QString::fromStdString(trouble.text);
    return texts;
}

const std::vector<Rule>& rulesOfHands(const Design& design)
{
    return design.species[farmPlanOf(design)->hand].rules;
}

/// Of the first order.
int firstOrderIn(const Design& design)
{
    return static_cast<int>(std::ranges::find(rulesOfHands(design), "orders", &Rule::group) -
                            rulesOfHands(design).begin());
}

} // namespace

class WatchingTest : public QObject {
    Q_OBJECT

private slots:
    void anOrdersCountFollowsItThroughEdits()
    {
        Simulation simulation(smallFarm(passage("@fcccc"), "{do: {harvest: cap, in: Plot}}", kPlotKnown));
        run(simulation, 200);
        const auto fired = [&](int order) {
            const Design& design = *simulation.design();
            return figureOf(simulation.world().census,
                            {Figure::RuleFired, farmPlanOf(design)->hand,
                             static_cast<std::uint8_t>(firstOrderIn(design) + order)});
        };
        const std::int64_t before = fired(0);
        QVERIFY(before > 0);
        const Node orders = parseYaml("[{do: {harvest: cap}}, {do: {harvest: cap, in: Plot, above: 2}}]", "");
        simulation.adopt(withOrdersReplaced(*simulation.design(), orders.items));
        QCOMPARE(fired(0), 0);
        QCOMPARE(fired(1), before);
    }

    void hungerIsToldBeforeAnyoneStarves()
    {
        Simulation simulation(smallFarm(passage("@f")));
        run(simulation, 100);
        QCOMPARE(troubleTexts(simulation), QStringList());
        run(simulation, 500);
        QCOMPARE(troubleTexts(simulation), {"The farmhands are going hungry: there is no food in stock."});
        run(simulation, 800);
        QCOMPARE(troubleTexts(simulation), {"A farmhand starved."});
    }

    void aHaulerWithNoStoreIsStuck()
    {
        Simulation simulation(smallFarm(passage("@fc.#."), "{do: {harvest: cap}}",
                                        "knows: [harvest], store: barn",
                                        "events: {at: 1, do: {place: barn, at: [5, 0]}}"));
        run(simulation, 300);
        QCOMPARE(troubleTexts(simulation), {"A farmhand with a load has no way to a store."});
    }

    void aFieldThatLosesItsCropIsTold()
    {
        Draft draft(
            *smallFarm(passage("@fcccccccccccc"), "{do: {harvest: cap, in: Plot, above: 11}}", kPlotKnown));
        draft.set(draft.species("cap") / "lifespan", Node::scalar("150"));
        Simulation simulation(draft.design());
        run(simulation, 200);
        QCOMPARE(troubleTexts(simulation), {"Plot is losing its cap: 11 lost, and 1 picked."});
        const FieldReport field = reportOnField(simulation, "Plot").value_or(FieldReport{});
        QCOMPARE(field.crops.at(0).picked.amount, 3);
        QCOMPARE(field.crops.at(0).lost, 11);
        QCOMPARE(field.orders.size(), 1);
    }

    void anOrderHasAThresholdForEachPlainNumber()
    {
        const DesignPtr design =
            smallFarm(passage("@f"),
                      "{if: [{stock: {min: 500}}, {standing: snail, max: 2}], do: {harvest: cap, in: Plot}}");
        QStringList found;
        for (const Threshold& one :
             thresholdsOf(Draft(*design), rulesOfHands(*design)[firstOrderIn(*design)], 12))
            found << QString("%1 %2/%3").arg(one.label.c_str()).arg(one.value).arg(one.most);
        QCOMPARE(found, QStringList({"Leave standing 0/12", "If stock is at least 500/1000",
                                     "If snail is at most 2/12"}));
    }

    void alertsComeOneAtATimeAndStayQuiet()
    {
        const Trouble eaten{Trouble::Kind::Eaten, "0", "eaten"};
        const Trouble order{Trouble::Kind::Order, "sow", "order"};
        Alerts alerts;
        const auto toldAt = [&](Tick now, const std::vector<Trouble>& troubles) {
            alerts.update(troubles, now);
            return alerts.current() ? alerts.current()->text : "";
        };
        QCOMPARE(toldAt(0, {order}), "");
        QCOMPARE(toldAt(100, {order}), "order");
        QCOMPARE(toldAt(200, {order, eaten}), "eaten");
        QCOMPARE(toldAt(5000, {}), "eaten");
        QCOMPARE(toldAt(5100, {eaten}), "eaten");
        alerts.dismiss();
        QCOMPARE(toldAt(5200, {eaten}), "");
        QCOMPARE(toldAt(7000, {}), "");
        QCOMPARE(toldAt(7100, {eaten}), "eaten");
        QCOMPARE(toldAt(50, {}), "");
    }

    void onlyOrdersLeaveAChallengeAsItIsShipped()
    {
        History history(openDesign("first-harvest"));
        play(history, "[harvest, keep]");
        QVERIFY(isPlayedAsShipped(history));
        Draft draft(*history.simulation().design());
        draft.set(draft.species("glowcap") / "harvest", Node::scalar("99"));
        history.apply(draft.design(), "Cheat");
        QVERIFY(!isPlayedAsShipped(history));
    }
};

WARREN_TEST(WatchingTest)

} // namespace warren::test

#include "watching_test.moc"
