#include "core/design/design_files.h"
#include "core/farm/play/farm_report.h"
#include "core/farm/play/hand_status.h"
#include "core/farm/play/ledger.h"
#include "core/farm/play/order_edits.h"
#include "core/farm/state.h"
#include "core/farm/work.h"
#include "core/io/disk.h"
#include "core/saving/snapshot.h"
#include "tests/core/farm/small_farm.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

namespace warren::test {
namespace {

const std::string kSkilled = "knows: [harvest, sow, hire, fetch, drop, bar, unbar, light, bait], ";

std::int64_t harvested(Simulation& simulation)
{
    return ledgerTotal(simulation.world().census, Account::Harvested);
}

QString idlenessAfter(const DesignPtr& design, Tick ticks = 60)
{
    Simulation simulation(design, 1);
    run(simulation, ticks);
    return QString::fromStdString(handStatuses(simulation, 1).at(0).idle);
}

/// Diggers at work on four bands, and enough farmhands for the threads to be used.
DesignPtr busyFarm()
{
    return designFrom(R"(
size: 64x256
level: open
species: [glowcap, slug, toad, farmhand, honey_ant]
include: [farming]
groups:
  - group: orders
    rules:
      - do: {hire: 3200}
      - do: {harvest: glowcap, in: Strip, above: 500}
      - do: {sow: glowcap, in: Strip}
      - do: {bait: Strip, below: 5}
farm:
  knows: [harvest, sow, hire, bait]
  stock: [{of: glowcap, count: 300}]
  zones: [{zone: Strip, area: [0, 20, 20, 216]}]
start:
  - {paint: rock, area: [[6, 0, 2, 120], [14, 60, 2, 196]]}
  - {release: glowcap, density: 0.3}
  - {release: farmhand, count: 3000}
  - {release: slug, count: 100}
  - {release: honey_ant, count: 50}
)");
}

} // namespace

class OrdersTest : public QObject {
    Q_OBJECT

private slots:
    void theLastOfManyOrdersKeepsItsLimitOnFarmhands()
    {
        const auto handsOnIt = [](int earlierOrders) {
            std::string orders;
            for (int order = 0; order < earlierOrders; ++order)
                orders += "{do: drop}, ";
            Simulation simulation(smallFarm({"##########################", //
                                             "#ffffff.................c#", //
                                             "##########################"},
                                            orders + "{do: {harvest: cap}}", kSkilled));
            run(simulation, 20);
            std::int64_t hands = 0;
            for (const Errand& errand : farmOf(simulation.engine()).errands)
                hands += errand.task.chore == Chore::Harvest ? errand.hands : 0;
            return hands;
        };
        QVERIFY(handsOnIt(0) > 0);
        QVERIFY(handsOnIt(62) > 0);
    }

    void farmhandsGoThroughDoorsAndRoundWalls()
    {
        Simulation simulation(smallFarm({"###############", //
                                         "#f.#.........c#", //
                                         "#..#.##########", //
                                         "#..#.........+#", //
                                         "#..##########.#", //
                                         "#..+..........#", //
                                         "###############"},
                                        "{do: {harvest: cap}}", kSkilled));
        run(simulation, 200);
        QCOMPARE(harvested(simulation), 3);
    }

    void farmhandsFindTheWayThatDiggersOpen()
    {
        Simulation simulation(smallFarm(
            {"XXXXXXXXXXXXXXXXXXXXXX", //
             "Xf..##############..cX", //
             "X...##############..cX", //
             "XXXXXXXXXXXXXXXXXXXXXX"},
            "{do: {harvest: cap}}", kSkilled,
            "events: [{at: 100, do: [{release: honey_ant, at: [2, 1]}, {release: bait, at: [19, 2]}]}]"));
        run(simulation, 90);
        QCOMPARE(handStatuses(simulation, 1).at(0).idle, "there is no way to the work");
        run(simulation, 900);
        QCOMPARE(harvested(simulation), 6);
    }

    void farmhandsTakeAnotherWayWhenOneIsFilled()
    {
        Simulation simulation(smallFarm({"######################", //
                                         "#f..................c#", //
                                         "#.##################.#", //
                                         "#....................#", //
                                         "######################"},
                                        "{do: {harvest: cap}}", kSkilled,
                                        "events: [{at: 30, do: {paint: rock, area: [17, 1, 1, 1]}}]"));
        run(simulation, 250);
        QCOMPARE(harvested(simulation), 3);
    }

    void farmhandsCrossFloorThatIsLockedAgainstDiggers()
    {
        Simulation simulation(
            smallFarm({"######################", "#f..................c#", "######################"},
                      "{do: {harvest: cap}}", kSkilled));
        simulation.apply(Paint{Brush::Lock, {{8, 1, 3, 1}}});
        run(simulation, 200);
        QCOMPARE(harvested(simulation), 3);
    }

    void crowdsPassInACorridor()
    {
        Simulation simulation(smallFarm({"####################", //
                                         "#fff############ccc#", //
                                         "#fff+...ss..s..+ccc#", //
                                         "#fff############ccc#", //
                                         "####################"},
                                        "{do: {drop: Home}}, {do: {fetch: cap, in: Far}}, {do: {go_to: Far}}",
                                        kSkilled + "carries: cap, zones: [{zone: Home, area: [1, 1, 3, 3]}, "
                                                   "{zone: Far, area: [16, 1, 3, 3]}]"));
        run(simulation, 600);
        for (const QString& row : sceneOf(simulation).mid(1, 3))
            QCOMPARE(row.mid(1, 3), "ccc");
    }

    void aHarvestLeavesWhatItsOrderSays()
    {
        Simulation simulation(smallFarm({"###########", "#cccccccc.#", "#ffffffffc#", "###########"},
                                        "{do: {harvest: cap, in: Row, above: 5}}",
                                        kSkilled + "zones: [{zone: Row, area: [1, 1, 9, 1]}]"));
        run(simulation, 150);
        QCOMPARE(countOf(simulation, "cap"), 5 + 1);
        QCOMPARE(handStatuses(simulation, 1).at(0).idle, "5 stand in Row, and its order leaves 5");
    }

    void aZoneIsTheSameHoweverItsAccentsAreTyped()
    {
        const std::string composed = "Caf\u00e9";
        const std::string decomposed = "Cafe\u0301";
        History history(smallFarm({"######", "#f.cc#", "######"},
                                  "{do: {harvest: cap, in: " + decomposed + "}}",
                                  kSkilled + "zones: [{zone: " + composed + ", area: [3, 1, 1, 1]}]"));
        play(history, "[{zone: " + decomposed + ", area: [4, 1, 1, 1]}, {wait: 100}]");
        QCOMPARE(history.simulation().world()[kFarm].zones.size(), 1);
        QCOMPARE(harvested(history.simulation()), 6);
    }

    void aLaterOrderGetsTheFarmhandsThatAnEarlierCannotUse()
    {
        Simulation simulation(
            smallFarm({"##############", "#ffffff......#", "##############"},
                      "{do: {harvest: cap, in: Near}}, {do: {sow: cap, in: Near}}, {do: {sow: cap, in: Far}}",
                      kSkilled + "stock: [{of: cap, count: 50}], zones: [{zone: Near, area: [1, 1, 2, 1]}, "
                                 "{zone: Far, area: [10, 1, 3, 1]}]"));
        run(simulation, 150);
        QCOMPARE(sceneOf(simulation)[1].mid(10, 3).count('.'), 0);
        QVERIFY(harvested(simulation) > 0);
    }

    void theStockIsNeverOverspent()
    {
        Simulation simulation(smallFarm({"########", "#ffffff#", "########"}, "{do: {hire: 100}}",
                                        kSkilled + "stock: [{of: cap, count: 45}]"));
        run(simulation, 20);
        QCOMPARE(countOf(simulation, "farmhand"), 8);
        QCOMPARE(stockOf(simulation), 5);
    }

    void farmhandsEatFromTheStockAndStarveWithoutIt()
    {
        Simulation fed(smallFarm({"###", "#f#", "###"}, "", "stock: [{of: cap, count: 9}]"));
        Simulation unfed(smallFarm({"###", "#f#", "###"}));
        run(fed, 1500);
        run(unfed, 1500);
        QCOMPARE(countOf(fed, "farmhand"), 1);
        QCOMPARE(stockOf(fed), 7);
        QCOMPARE(countOf(unfed, "farmhand"), 0);
    }

    void everyChoreCanBeOrdered()
    {
        Simulation simulation(smallFarm(
            {"##########", "#f.tt..+.#", "#+########", "##########"},
            "{do: light}, {do: {unbar: Side}}, {do: {bait: Spot}}, {do: {bar: Gate}}",
            kSkilled +
                "stock: [{of: cap, count: 9}], barred: [1, 2, 1, 1], zones: [{zone: Spot, "
                "area: [6, 1, 1, 1]}, {zone: Gate, area: [7, 1, 1, 1]}, {zone: Side, area: [1, 2, 1, 1]}]"));
        run(simulation, 150);
        QCOMPARE(countOf(simulation, "thicket"), 0);
        QCOMPARE(countOf(simulation, "bait"), 1);
        QCOMPARE(reportOn(simulation, {0, 0, 10, 4}).barred, (std::vector<Point>{{7, 1}}));
    }

    void ordersTestTheStockAndAZonesCount()
    {
        const QStringList rows{"########", "#fccccc#", "########"};
        Simulation byStock(smallFarm(rows, "{if: {stock: {max: 5}}, do: {harvest: cap}}", kSkilled));
        Simulation byCount(smallFarm(rows, "{if: {standing: ripe cap, in: End, min: 2}, do: {harvest: cap}}",
                                     kSkilled + "zones: [{zone: End, area: [4, 1, 3, 1]}]"));
        run(byStock, 150);
        run(byCount, 150);
        QCOMPARE(countOf(byStock, "cap"), 3);
        QCOMPARE(countOf(byCount, "cap"), 1);
    }

    void idleFarmhandsSayWhy()
    {
        const QStringList rows{"######", "#f..c#", "######"};
        QCOMPARE(idlenessAfter(smallFarm(rows)), "it has no orders");
        QCOMPARE(idlenessAfter(smallFarm(rows, "{do: {harvest: cap}}")),
                 "the keeper has yet to harvest by hand");
        QCOMPARE(idlenessAfter(smallFarm(rows, "{do: {harvest: cap, in: Loft}}", kSkilled)),
                 "there is no zone named Loft");
        QCOMPARE(idlenessAfter(smallFarm(rows, "{do: {sow: cap}}", kSkilled)),
                 "there is too little in stock to sow");
        QCOMPARE(idlenessAfter(smallFarm(rows, "{do: {harvest: cap}}", kSkilled)), "there is nothing ripe");
        QCOMPARE(idlenessAfter(smallFarm(rows, "{if: {stock: {min: 9}}, do: {harvest: cap}}", kSkilled)),
                 "an order's condition does not hold");
    }

    void keepDoingThisMakesOrdersThatReadAsSentences()
    {
        History history(
            smallFarm({"##########", "#@ccccccc#", "#cccccccc#", "####+#####", "#........#", "##########"}));
        play(history, "[{harvest: cap, times: 8}, {sow: cap}, hire, {keep: 3}, keep, {wait: 60}]");
        const std::vector<std::string> texts = handsRuleTexts(*history.simulation().design());
        QCOMPARE(std::vector(texts.begin() + 2, texts.end() - 4),
                 (std::vector<std::string>{"Hire a farmhand while there is none.",
                                           "Harvest ripe cap in Field 1 while more than 4 stand there.",
                                           "Sow cap in Field 1 while fewer than 4 stand there."}));
        const std::vector<Zone>& zones = history.simulation().world()[kFarm].zones;
        QCOMPARE(zones.size(), 1);
        QCOMPARE(zones[0].areas, (std::vector<Rect>{{1, 1, 8, 2}}));
        QVERIFY(harvested(history.simulation()) > 8 * 3);
    }

    void keepDoingThisLeavesATunedOrderAlone()
    {
        History history(smallFarm({"######", "#@ccc#", "######"}, "{do: {harvest: cap, in: Row, above: 77}}",
                                  "zones: [{zone: Row, area: [1, 1, 4, 1]}]"));
        play(history, "[harvest, keep]");
        QVERIFY(QString::fromStdString(ordersText(*history.simulation().design())).contains("above: 77"));
    }

    void ordersAreSavedAndUsedOnAnotherLevel()
    {
        const Folder folder;
        const std::string path = folder.path("mine.yaml");
        saveFile(path, ordersText(*smallFarm({"###", "#f#", "###"}, "{do: {harvest: glowcap, above: 4}}")));
        History history(openDesign("first-harvest"));
        history.apply(withOrdersFile(*history.simulation().design(), path), "orders");
        playMoves(history, parseMoves("[{harvest: glowcap, times: 7}, hire]", "test.moves"));
        QCOMPARE(outcomeOf(history.simulation()), GameOutcome::Won);
    }

    void resultsAreTheSameAtAnyThreadCountAndAcrossASave()
    {
        const DesignPtr design = busyFarm();
        History alone(design, {.threads = 1});
        Simulation together(design, 4);
        History reopened(design);
        for (int tick = 1; tick <= 150; ++tick) {
            alone.step();
            together.step();
            reopened.step();
            if (tick % 37 == 0)
                reopened =
                    History(parseSnapshot(snapshotBytes(reopened.recording(), SnapshotScope::ThisMoment)));
        }
        QVERIFY(harvested(together) > 0);
        QCOMPARE(hashOf(together.floors()), hashOf(alone.simulation().floors()));
        QCOMPARE(hashOf(reopened.simulation().floors()), hashOf(together.floors()));
    }

    void theHashCoversTheFarm()
    {
        const World world = Simulation(openDesign("auto-farm")).world();
        World richer = world;
        ++richer.make(kFarm).stock.at(0);
        World rezoned = world;
        ++rezoned.make(kFarm).zones.at(0).areas.at(0).width;
        QVERIFY(hashOf(richer) != hashOf(world));
        QVERIFY(hashOf(rezoned) != hashOf(world));
        QCOMPARE(Simulation(openDesign("wolf-sheep")).world()[kFarm], Farm{});
    }

    void theSizeOfAWorldCoversTheFarm()
    {
        World world = Simulation(openDesign("auto-farm")).world();
        const std::int64_t before = bytesOf(world);
        world.make(kFarm).search.frontier.resize(world[kFarm].search.frontier.size() + 1000);
        QCOMPARE(bytesOf(world), before + 4000);
    }

    void aDamagedFarmIsRefused()
    {
        Simulation simulation(openDesign("auto-farm"));
        run(simulation, 20);
        const auto errorAfter = [&](auto damage) {
            World world = simulation.world();
            damage(world.make(kFarm));
            return refusalOf([&] { checkWorld(world, *simulation.design()); });
        };
        const QString refused = "the world has impossible stock, zones or paths";
        QCOMPARE(errorAfter([](Farm&) {}), "");
        QCOMPARE(errorAfter([](Farm& farm) { farm.stock.at(0) = -1; }), refused);
        QCOMPARE(errorAfter([](Farm& farm) { farm.yields.add(21, kNoSpecies, 1); }), refused);
        QCOMPARE(errorAfter([](Farm& farm) { farm.search.map = 99; }), refused);
        QCOMPARE(errorAfter([](Farm& farm) { farm.search.frontier.push_back(1 << 20); }), refused);
        QCOMPARE(errorAfter([](Farm& farm) { farm.maps.at(0).steps = Grid<std::uint16_t>({3, 3}); }),
                 refused);
    }
};

WARREN_TEST(OrdersTest)

} // namespace warren::test

#include "orders_test.moc"
