// Farmhands that haul, deliver, choose and climb, and what they say when they cannot.
#include "core/farm/play/farm_report.h"
#include "core/farm/play/hand_status.h"
#include "core/farm/play/obstacles.h"
#include "core/farm/work.h"
#include "core/farm/zones.h"
#include "tests/core/farm/small_farm.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

#include <fmt/format.h>

namespace warren::test {
namespace {

const std::string kAllKnown = "knows: [harvest, sow, hire, fetch, drop, bar, unbar, light, bait], ";
const std::string kStoreInTheWest = "events: [{at: 1, do: {place: barn, at: [1, 1]}}]";
const std::string kTwoPens = "carries: snail, zones: [{zone: West, area: [1, 1, 3, 2]}, "
                             "{zone: East, area: [9, 1, 3, 2]}]";

DesignPtr twoFloorFarm(const std::string& more = "")
{
    return designFrom(more + R"(
ticks: 0
species: [{name: cap, kind: plant, regrow: 100, roots: 0, harvest: 3}]
groups: [{group: orders, rules: [{do: {harvest: cap, in: Cellar}}]}]
include: [farming]
set: {farmhand.ration: 500}
farm:
  knows: [harvest]
  stock: []
  store: barn
  zones: [{zone: Cellar, area: [1, 1, 10, 3], floor: 2}]
floors:
  - {size: 12x5, start: [{paint: floor, area: [1, 1, 10, 3]}, {place: barn, at: [1, 1]},
                         {release: farmhand, at: [2, 1]}, {release: keeper, at: [3, 1]}]}
  - {start: [{paint: floor, area: [1, 1, 10, 3]}, {release: cap, count: 3, area: [8, 1, 3, 1]}]}
start: [{stairs: 1}]
)");
}

DesignPtr farmOfMixedSizes(const std::string& take)
{
    return designFrom(fmt::format(R"(
ticks: 0
species:
  - {{name: pea, kind: plant, regrow: 100, roots: 0, harvest: 1}}
  - {{name: bean, kind: plant, regrow: 100, roots: 0, harvest: 9}}
groups: [{{group: orders, rules: [{{do: {{harvest: [pea, bean], above: 3, take: {}}}}}]}}]
include: [farming]
farm: {{knows: [harvest], stock: [{{of: glowcap, count: 50}}]}}
start:
  - {{release: farmhand, at: [5, 1]}}
  - {{release: pea, density: 1, area: [1, 1, 3, 1]}}
  - {{release: bean, density: 1, area: [7, 1, 3, 1]}}
level: |
  ###########
  #.........#
  ###########
)",
                                  take));
}

DesignPtr pesteredFarm()
{
    return designFrom(R"(
ticks: 0
species:
  - {name: cap, kind: plant, regrow: 100, roots: 0, harvest: 3}
  - {name: grub, pace: 200, diet: cap, rules: [{do: {eat: 1}}, {do: move}]}
groups: [{group: orders, rules: [{do: {harvest: cap, above: 6}}]}]
include: [farming]
farm: {knows: [harvest], zones: [{zone: Field, area: [1, 1, 8, 1]}]}
start: [{release: farmhand, at: [8, 1]}, {release: cap, density: 1}]
events: [{at: 100, do: {release: grub, at: [1, 1]}}]
level: |
  ##########
  #........#
  ##########
)");
}

std::int64_t snailsIn(const Simulation& simulation, const std::string& zone)
{
    const Engine& engine = simulation.engine();
    const Design& design = *simulation.design();
    Things snails;
    snails.fauna = {design.speciesNamed("snail")};
    return countStanding(engine, snails, *zoneNamed(engine, zone));
}

} // namespace

class HaulingTest : public QObject {
    Q_OBJECT

private slots:
    void aHarvestCountsOnlyOnceItIsInTheStore()
    {
        Simulation simulation(smallFarm({"##############################", //
                                         "#.........................fcc#", //
                                         "##############################"},
                                        "{do: {harvest: cap}}", kAllKnown + "store: barn", kStoreInTheWest));
        run(simulation, 60);
        QCOMPARE(countOf(simulation, "cap"), 0);
        QCOMPARE(stockOf(simulation), 0);
        QCOMPARE(creaturesOf(simulation, "farmhand").at(0).carried, simulation.design()->speciesNamed("cap"));
        run(simulation, 90);
        QCOMPARE(stockOf(simulation), 6);
        QCOMPARE(creaturesOf(simulation, "farmhand").at(0).carried, kNoSpecies);
    }

    void aFullBasketIsHauledBeforeMoreIsPicked()
    {
        Simulation simulation(smallFarm({"################", //
                                         "#.........fcccc#", //
                                         "################"},
                                        "{do: {harvest: cap}}", kAllKnown + "store: barn, basket: 6",
                                        kStoreInTheWest));
        while (stockOf(simulation) == 0 && simulation.tick() < 500)
            run(simulation, 1);
        QCOMPARE(stockOf(simulation), 6);
        QCOMPARE(countOf(simulation, "cap"), 2);
    }

    void aFarmhandWithNoWayToAStoreIsStuck()
    {
        Simulation simulation(smallFarm({"##########", "#..#...fc#", "##########"}, "{do: {harvest: cap}}",
                                        kAllKnown + "store: barn", kStoreInTheWest));
        run(simulation, 100);
        QVERIFY(handStatuses(simulation, 1).at(0).isStuck);
    }

    void farmhandsTakeTheStairsToAFieldAndBack()
    {
        Simulation simulation(twoFloorFarm());
        run(simulation, 190);
        QCOMPARE(reportOn(simulation).yield, 9);
        QCOMPARE(handStatuses(simulation, 1).at(0).floor, 0);
    }

    void aStoreThatCannotBeReachedIsPassedOver()
    {
        Simulation simulation(twoFloorFarm("events: {at: 1, do: [{paint: rock, area: [1, 1, 2, 2], floor: 2},"
                                           "{paint: floor, area: [1, 1, 1, 1], floor: 2},"
                                           "{place: barn, at: [1, 1], floor: 2}]}"));
        run(simulation, 300);
        QCOMPARE(reportOn(simulation).yield, 9);
    }

    void anAnimalThatNoOrderWantsIsPutDown()
    {
        History history(smallFarm({"#############", "#s.f........#", "#@..........#", "#############"},
                                  "{do: {fetch: snail, in: West, to: East}}", kAllKnown + kTwoPens));
        while (countOf(history.simulation(), "snail") > 0 && history.tick() < 300)
            play(history, "[{wait: 1}]");
        QCOMPARE(countOf(history.simulation(), "snail"), 0);
        play(history, "[{new_orders: []}, {wait: 1000}]");
        QCOMPARE(countOf(history.simulation(), "snail"), 1);
    }

    void theKeeperTakesTheStairs()
    {
        History history(twoFloorFarm());
        QCOMPARE(play(history, "[go_down]").refusals.size(), 0);
        QCOMPARE(reportOn(history.simulation()).keeperFloor, 1);
        QCOMPARE(play(history, "[go_down]").refusals.size(), 1);
        QCOMPARE(play(history, "[go_up]").refusals.size(), 0);
        QCOMPARE(reportOn(history.simulation()).keeperFloor, 0);
    }

    void anOrderTakesTheSmallestOrTheBiggest()
    {
        for (const auto& [take, left] : {std::pair("smallest", "bean"), std::pair("biggest", "pea")}) {
            Simulation simulation(farmOfMixedSizes(take));
            run(simulation, 300);
            QCOMPARE(countOf(simulation, left), 3);
            QCOMPARE(countOf(simulation, "pea") + countOf(simulation, "bean"), 3);
        }
    }

    void anErrandDeliversNoMoreThanIsWanted()
    {
        Simulation simulation(smallFarm({"#############", "#sss.fff....#", "#sss........#", "#############"},
                                        "{do: {fetch: snail, in: West, to: East, below: 2}}",
                                        kAllKnown + kTwoPens));
        run(simulation, 400);
        QCOMPARE(snailsIn(simulation, "East"), 2);
        QCOMPARE(snailsIn(simulation, "West"), 4);
    }

    void keepingADeliveryLearnsTheWholeErrand()
    {
        History history(
            smallFarm({"#############", "#sss.@f.....#", "#sss........#", "#############"}, "", kTwoPens));
        const PlayedGame early = play(history, "[{fetch: snail}, keep]");
        QCOMPARE(early.refusals.size(), 1);
        QVERIFY(QString(early.refusals[0].what()).contains("Put it down where it is wanted first"));
        QCOMPARE(play(history, "[{drop: [10, 1]}, keep, {wait: 400}]").refusals.size(), 0);
        QCOMPARE(snailsIn(history.simulation(), "East"), 3);
    }

    void anOrderThatCannotWorkSaysWhy_data()
    {
        QTest::addColumn<QString>("order");
        QTest::addColumn<QString>("obstacle");
        QTest::newRow("sound") << "{harvest: cap, in: west}" << "";
        QTest::newRow("no zone") << "{harvest: cap, in: South}" << "There is no zone named South.";
        QTest::newRow("a test of no zone") << "{harvest: cap}, if: {not: {inside: South}}"
                                           << "There is no zone named South.";
        QTest::newRow("a test of no crop") << "{harvest: cap}, if: {stock: {min: 1}, of: snail}"
                                           << "No snail is a crop.";
        QTest::newRow("not learnt") << "{bait: West}" << "You have yet to bait by hand.";
        QTest::newRow("no crop") << "{harvest: snail}" << "No snail is a crop.";
        QTest::newRow("no seed") << "{sow: cap, in: West}" << "There is no cap in stock to sow.";
        QTest::newRow("only a drop") << "{drop: West}" << "No order picks anything up for it.";
        QTest::newRow("only a fetch") << "{fetch: snail}" << "It names no zone to carry them to.";
        QTest::newRow("leaves too many") << "{harvest: cap, in: West, above: 9}"
                                         << "There is ground for only 6 cap in West, and it leaves 9.";
        QTest::newRow("walled off") << "{harvest: cap, in: East}"
                                    << "No farmhand has a way to the work in East.";
    }

    void anOrderThatCannotWorkSaysWhy()
    {
        QFETCH(QString, order);
        Simulation simulation(smallFarm({"#############", "#ccc.f.#.ccc#", "#cs....#....#", "#############"},
                                        "{do: " + order.toStdString() + "}",
                                        "knows: [harvest, sow, fetch, drop], " + kTwoPens));
        run(simulation, 20);
        QTEST(QString::fromStdString(orderStatuses(simulation).at(0).obstacle), "obstacle");
    }

    void aFarmNotesWhereItLosesFarmhands()
    {
        Simulation simulation(smallFarm({"#############", "#.......#fM##", "#############"}));
        run(simulation, 900);
        const Farm& farm = simulation.world()[kFarm];
        QCOMPARE(farm.mishaps.size(), 1);
        QCOMPARE(farm.mishaps[0].eaten, 1);
        QCOMPARE(farm.mishaps[0].cell, Point(9, 1));
    }

    void aZoneNotesWhatIsPickedAndWhatIsLost()
    {
        Simulation simulation(pesteredFarm());
        run(simulation, 900);
        const Zone& field = simulation.world()[kFarm].zones.at(0);
        QVERIFY(field.lost.of().count > 0);
        QCOMPARE(field.picked.of().count, 2);
        QCOMPARE(field.picked.of().amount, 6);
        QCOMPARE(field.lost.of().count + 2 + countOf(simulation, "cap"), 8);
    }
};

WARREN_TEST(HaulingTest)

} // namespace warren::test

#include "hauling_test.moc"
