// Invasion trials and balancing.
#include "core/design/design_files.h"
#include "core/experiments/balance.h"
#include "core/experiments/chosen_run.h"
#include "tests/support/folder.h"
#include "tests/support/pond.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

#include <cmath>

using namespace warren;
using namespace warren::test;

namespace {

Invasion newtInvasion(double breed)
{
    return {{designFrom(kPond, {.traits = {{"newt", "breed", breed}}})}, {1, 2, 3, 4}, "newt", 4, 5, 100};
}

InvasionResults outcomeOf(const Invasion& invasion)
{
    InvasionResults results;
    runInvasions({&invasion, 1}, 2, {}, [&](std::size_t, std::int64_t index, InvasionRun run) {
        results.add(index, std::move(run));
    });
    return results;
}

Balance frogBalance(double breed)
{
    return {.origin = {designFrom(kPond, {.traits = {{"frog", "breed", breed}}})},
            .traits = {{"frog", "breed", {0, 0.5}}, {"frog", "croak", {1, 9}}},
            .keep = {0},
            .seeds = {1, 2, 3},
            .ticks = 150};
}

class TrialsTest : public QObject {
    Q_OBJECT

private slots:
    void wilsonIntervalsAreTheKnownOnes()
    {
        const auto text = [](Interval range) {
            return QString::asprintf("%.4f %.4f", range.low, range.high);
        };
        QCOMPARE(text(wilsonInterval(0, 20)), "0.0000 0.1611");
        QCOMPARE(text(wilsonInterval(16, 20)), "0.5840 0.9193");
        QCOMPARE(text(wilsonInterval(20, 20)), "0.8389 1.0000");
    }

    void anInvaderThatBreedsIsEstablishedAndOneThatDoesNotFails()
    {
        const InvasionResults fertile = outcomeOf(newtInvasion(0.4));
        QCOMPARE(fertile.count(InvasionVerdict::Established), 4);
        QCOMPARE(fertile.resistance(), 0);
        QCOMPARE(fertile.meanCurve().front().mean(), 4);
        QVERIFY(fertile.caveats().empty());
        QCOMPARE(outcomeOf(newtInvasion(0)).resistance(), 1);
        for (const auto& [index, run] : fertile.runs())
            QCOMPARE(hashOf(historyOf(chosenRun(newtInvasion(0.4), run.seed), {}).simulation().world()),
                     run.hash);
    }

    void theVerdictDoesNotDependOnHowManyAreReleased()
    {
        Invasion invasion = newtInvasion(0.4);
        for (const int count : {4, 20, 60}) {
            invasion.count = count;
            QCOMPARE(outcomeOf(invasion).count(InvasionVerdict::Established), 4);
        }
        invasion.established = 100'000;
        const InvasionResults results = outcomeOf(invasion);
        QCOMPARE(results.count(InvasionVerdict::Persisting), 4);
        QCOMPARE(results.resistance(), 1);
    }

    void aLevelWithNoRoomDoesNotCountAsResisting()
    {
        const DesignPtr rock = designFrom(
            QString(kPond).replace("level: open", "level: rock").section("start:", 0, 0).toStdString());
        Invasion invasion = newtInvasion(0.4);
        invasion.origin = {rock};
        const InvasionResults results = outcomeOf(invasion);
        QCOMPARE(results.count(InvasionVerdict::NoRoom), 4);
        QVERIFY(std::isnan(results.resistance()));
        QCOMPARE(results.caveats().size(), 1);
    }

    void refusesAnInvasionThatCannotHappen()
    {
        std::vector wrong(4, newtInvasion(0.4));
        wrong[0].invader = "nwet";
        wrong[1].until = 5;
        wrong[2].origin = {designFrom(kPond, {.without = {"newt"}})};
        wrong[3].without = {"newt"};
        QVERIFY(refusalOf([&] { checkInvasion(wrong[0]); }).contains("newt"));
        QVERIFY(refusalOf([&] { checkInvasion(wrong[1]); }).contains("after the release"));
        QVERIFY(refusalOf([&] { checkInvasion(wrong[2]); }).contains("left out"));
        QVERIFY(refusalOf([&] { checkInvasion(wrong[3]); }).contains("left out"));
    }

    void balanceRescuesWithTheOneTraitThatMatters()
    {
        const Balance balance = frogBalance(0.01);
        const BalanceResult result = findBalance(balance, 1);
        QCOMPARE(result.ending, BalanceResult::Ending::Found);
        QCOMPARE(result.changes.size(), 1);
        QCOMPARE(result.changes[0].trait, "breed");
        QCOMPARE(result.survivedBefore, 0);
        QVERIFY(result.confirmedOn.front() > 3);
        int survived = 0;
        for (const std::uint64_t seed : result.confirmedOn) {
            Simulation alone(designFrom(kPond, {.seed = seed, .traits = result.changes}));
            run(alone, 150);
            survived += countOf(alone, "frog") > 0;
        }
        QVERIFY(survived >= 9);
        QCOMPARE(result.survivedAfter, survived);
        QCOMPARE(findBalance(balance, 5).changes, result.changes);
    }

    void balanceLeavesASoundSetAlone()
    {
        const BalanceResult result = findBalance(frogBalance(0.3), 2);
        QCOMPARE(result.ending, BalanceResult::Ending::AlreadyBalanced);
        QVERIFY(result.changes.empty());
    }

    void balanceSaysWhenItFindsNothingOrIsCancelled()
    {
        Balance balance = frogBalance(0.01);
        balance.traits[0].range.high = 0.015;
        balance.rounds = 3;
        QCOMPARE(findBalance(balance, 2).ending, BalanceResult::Ending::NotFound);

        balance = frogBalance(0.3);
        balance.ticks = kMaxTick;
        const BalanceResult stopped =
            findBalance(balance, 2, [](double, const std::string&) { return false; });
        QCOMPARE(stopped.ending, BalanceResult::Ending::Cancelled);
        QVERIFY(stopped.confirmedOn.empty());
    }

    void balanceRefusesARangeWithNoRoomOrPastTheLimits()
    {
        Balance balance = frogBalance(0.01);
        balance.traits[0].range = {0.2, 0.2};
        QVERIFY(refusalOf([&] { checkBalance(balance); }).contains("no room"));
        balance.traits[0].range = {0.2, 0.6};
        QVERIFY(refusalOf([&] { checkBalance(balance); }).contains("0..0.5"));
    }

    void balanceRescuesDetunedWolves()
    {
        const DesignPtr design =
            openDesign("wolf-sheep", {.size = Size{40, 40}, .traits = {{"wolf", "meal", 2}}});
        const BalanceResult result =
            findBalance({.origin = {design},
                         .traits = {{"wolf", "meal", {1, 50}}, {"wolf", "breed", {0, 1}}},
                         .keep = residentsOf(*design),
                         .seeds = {1, 2, 3},
                         .ticks = 300},
                        2);
        QCOMPARE(result.ending, BalanceResult::Ending::Found);
        QCOMPARE(result.survivedBefore, 0);
    }
};

} // namespace

WARREN_TEST(TrialsTest)
#include "trials_test.moc"
