#include "core/design/design_files.h"
#include "core/farm/play/danger.h"
#include "core/farm/play/farm_report.h"
#include "core/farm/play/ledger.h"
#include "core/farm/play/order_edits.h"
#include "core/farm/state.h"
#include "core/saving/snapshot.h"
#include "tests/core/farm/small_farm.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

namespace warren::test {
namespace {

Stride carryOut(History& history, Intent intent)
{
    Stride stride;
    while (stride.end == Stride::End::GoesOn)
        stride = pursue(history, intent);
    return stride;
}

QString refusalIn(History& history, const std::string& moves)
{
    const PlayedGame game = play(history, moves);
    return game.refusals.empty() ? ""
                                 : QString::fromStdString(game.refusals.front().cause()).section(": ", 1);
}

const QStringList kGuardedHall{"############", //
                               "#@...#....M#", //
                               "#....+.....#", //
                               "############"};

} // namespace

class KeeperTest : public QObject {
    Q_OBJECT

private slots:
    void harvestsSowsAndKeepsTheLedger()
    {
        History history(smallFarm({"#######", "#@..cc#", "#######"}));
        QCOMPARE(refusalIn(history, "- {sow: cap}"), "You have no cap to sow. Harvest some first.");
        play(history, "[{harvest: cap, times: 5}, {sow: cap, times: 3}]");
        QCOMPARE(stockOf(history.simulation()), 2 * 3 - 3);
        QCOMPARE(countOf(history.simulation(), "cap"), 3);
        QCOMPARE(refusalIn(history, "- harvest"), "Nothing is ripe yet. Wait a while.");
        play(history, "[{wait: 100}, harvest]");
        const Census& census = history.simulation().world().census;
        QCOMPARE(ledgerTotal(census, Account::Harvested), 9);
        QCOMPARE(ledgerTotal(census, Account::Sown), 3);
        QCOMPARE(reportOn(history.simulation()).yield, 9);
        play(history, "- wait: 1000");
        QCOMPARE(reportOn(history.simulation()).yield, 0);
    }

    void paysForBaitAndFarmhands()
    {
        History history(smallFarm({"#####", "#@..#", "#####"}, "", "stock: [{of: cap, count: 27}]"));
        QCOMPARE(refusalIn(history, "[hire, bait]"), "");
        QCOMPARE(stockOf(history.simulation()), 2);
        QCOMPARE(countOf(history.simulation(), "farmhand"), 1);
        QCOMPARE(countOf(history.simulation(), "bait"), 1);
        QCOMPARE(refusalIn(history, "- hire"), "A farmhand costs 20 from the stock. Harvest more first.");
    }

    void carriesAnAnimalAndPushesItThroughBars()
    {
        History history(smallFarm({"########", "#s.@+..#", "########"}));
        QCOMPARE(refusalIn(history, "- drop"), "You are carrying nothing.");
        QCOMPARE(refusalIn(history, "[bar, fetch]"), "");
        QCOMPARE(countOf(history.simulation(), "snail"), 0);
        QCOMPARE(refusalIn(history, "- walk: [6, 1]"), "You can find no way there.");
        QCOMPARE(refusalIn(history, "[{walk: [3, 1]}, drop]"), "");
        QCOMPARE(Point(creaturesOf(history.simulation(), "snail").at(0).cell), (Point{5, 1}));
        QCOMPARE(refusalIn(history, "[unbar, {walk: [6, 1]}]"), "");
        QCOMPARE(terrainOf(history.simulation())[1], "#...+..#");
    }

    void neverCarriesAFarmhand()
    {
        History history(smallFarm({"####", "#@f#", "####"}));
        QCOMPARE(refusalIn(history, "- fetch"), "There is nothing to pick up within reach.");
    }

    void fireClearsAThicket()
    {
        History history(smallFarm({"#######", "#@tttt#", "#######"}, "", "stock: [{of: cap, count: 1}]"));
        QCOMPARE(refusalIn(history, "- {sow: cap, at: [2, 1]}"),
                 "That plant is too tough to pull up, but it would burn.");
        QCOMPARE(refusalIn(history, "[light, {wait: 100}, {sow: cap, at: [5, 1]}]"), "");
        QCOMPARE(countOf(history.simulation(), "thicket"), 0);
    }

    void dangerShowsBeforeTheStepAndStopsAWalk()
    {
        History history(smallFarm(kGuardedHall));
        QVERIFY(threatAt(history.simulation().engine(), {7, 2}) != kNoSpecies);
        QCOMPARE(threatAt(history.simulation().engine(), {3, 2}), kNoSpecies);
        const Stride stride = carryOut(history, {Intent::Kind::Walk, {9, 2}});
        QCOMPARE(stride.end, Stride::End::Danger);
        QVERIFY(QString::fromStdString(stride.message).contains("mastiff"));
        QCOMPARE(keeperCell(history.simulation()), (Point{4, 2}));
        QCOMPARE(outcomeOf(history.simulation()), GameOutcome::Open);
    }

    void aPredatorAcrossWaterIsADangerOnlyIfItCanGetOver()
    {
        const auto isInDanger = [](const std::string& predator, const std::string& moat) {
            const Simulation simulation(designFrom(
                "include: [farming]\nlevel: open\nsize: 13x7\nstart: [{paint: water, area: " + moat +
                "}, {release: keeper, at: [4, 3]}, {release: " + predator + ", at: [8, 3]}]"));
            return threatToKeeper(simulation) != kNoSpecies;
        };
        QVERIFY(!isInDanger("mastiff", "[6, 0, 1, 7]"));
        QVERIFY(isInDanger("mastiff", "[6, 2, 1, 5]"));
        QVERIFY(isInDanger("swooper", "[6, 0, 1, 7]"));
    }

    void waitingStopsWhenDangerComes()
    {
        History history(smallFarm({"##########", "#@.......#", "##########"}, "", "",
                                  "events: [{at: 50, do: {release: mastiff, at: [8, 1]}}]"));
        QCOMPARE(carryOut(history, {.left = 1000}).end, Stride::End::Danger);
        QCOMPARE(history.tick(), 50);
    }

    void oneBiteEndsTheAttemptAndRewindingIsFree()
    {
        History history(smallFarm(kGuardedHall));
        play(history, "[{wait: 40}, {walk: [9, 2]}, {wait: 40}]");
        QCOMPARE(outcomeOf(history.simulation()), GameOutcome::Lost);
        rewindToSafety(history);
        QCOMPARE(outcomeOf(history.simulation()), GameOutcome::Open);
        QVERIFY(history.tick() > 20);
        // The fatal walk stays on the old branch, and is not replayed.
        QCOMPARE(carryOut(history, {.left = 200}).end, Stride::End::Finished);
        QCOMPARE(outcomeOf(history.simulation()), GameOutcome::Open);
    }

    void aGameSeeksAndSavesAsAnyRunDoes()
    {
        History history(openDesign("hands-off"));
        playMoves(history, readMoves(WARREN_SOURCE_DIR "/resources/challenges/hands-off.moves"));
        std::map<Tick, std::string> hashes;
        history.replay(0, 1500, [&](Simulation& past) {
            if (past.tick() % 301 == 0)
                hashes[past.tick()] = hashOf(past.floors());
            return true;
        });
        const std::string last = hashOf(history.simulation().floors());
        History reopened(parseSnapshot(snapshotBytes(history.recording())));
        QCOMPARE(hashOf(reopened.simulation().floors()), last);
        QCOMPARE(outcomeOf(reopened.simulation()), GameOutcome::Won);
        for (const auto& [tick, hash] : hashes) {
            reopened.seek(tick);
            QCOMPARE(hashOf(reopened.simulation().floors()), hash);
        }
    }

    void entersAnyMomentOfAnyScenario()
    {
        History history(openDesign("dwarf-halls", {.size = Size{64, 48}}));
        for (int tick = 0; tick < 1500; ++tick)
            history.step();
        history.apply(withFarming(*history.simulation().design()), "farm");
        QCOMPARE(makeMove(history, {KeeperMove::Kind::Enter,
                                    placeToEnter(history.simulation(), {32, 24}).value_or(kNowhere)}),
                 "");
        QCOMPARE(carryOut(history, {.kind = Intent::Kind::Work, .work = {Chore::Sow}, .careful = false}).end,
                 Stride::End::Finished);
        QCOMPARE(countOf(history.simulation(), "glowcap"), 1);
    }

    void anySpeciesCanBeMarkedHarvestable()
    {
        History history(smallFarm({"#####", "#@..#", "#####"}, "", "", "events: [{do: {release: snail}}]"));
        Draft draft(*history.simulation().design());
        draft.set(draft.species("snail") / "harvest", Node::scalar("7"));
        history.apply(draft.design(), "snails are food");
        play(history, "- harvest");
        QCOMPARE(stockOf(history.simulation()), 7);
        QCOMPARE(countOf(history.simulation(), "snail"), 0);
    }

    void zonesArePaintedAndErased()
    {
        History history(smallFarm({"#######", "#@....#", "#.....#", "#.....#", "#######"}));
        makeMove(history, {.kind = KeeperMove::Kind::PaintZone, .zone = "Yard", .area = {1, 1, 5, 3}});
        makeMove(history, {.kind = KeeperMove::Kind::EraseZone, .area = {3, 2, 1, 1}});
        const Zone zone = history.simulation().world()[kFarm].zones.at(0);
        int cells = 0;
        forEachCell({0, 0, 7, 5}, [&](Point cell) { cells += int{zone.contains(cell)}; });
        QCOMPARE(cells, 14);
        QVERIFY(!zone.contains({3, 2}));
        makeMove(history, {.kind = KeeperMove::Kind::EraseZone, .area = {-5, -5, 50, 50}});
        QVERIFY(history.simulation().world()[kFarm].zones.empty());
    }

    void aGoalsZoneCannotBeMoved()
    {
        History history(openDesign("slip-past"));
        QVERIFY(!makeMove(history,
                          {.kind = KeeperMove::Kind::PaintZone, .zone = "the stairs", .area = {0, 0, 30, 15}})
                     .empty());
        QCOMPARE(outcomeOf(history.simulation()), GameOutcome::Open);
    }
};

WARREN_TEST(KeeperTest)

} // namespace warren::test

#include "keeper_test.moc"
