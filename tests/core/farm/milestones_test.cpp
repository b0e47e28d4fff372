// Milestones, hints and scores, and what is said of mistakes in them.
#include "core/farm/plan.h"
#include "core/farm/play/farm_report.h"
#include "tests/core/farm/small_farm.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

namespace warren::test {
namespace {

const QStringList kGarden{"##########", "#@cccccc.#", "##########"};

const std::string kLadder =
    "milestones:\n"
    "  - {milestone: A start, win: [{stock: {min: 6}, of: cap}], allows: [bait],\n"
    "     do: {release: snail, at: [8, 1]}}\n"
    "  - {milestone: A habit, win: [{yield: {min: 9}}], for: 200, hints: [{hint: Pick one more.}]}";

} // namespace

class MilestonesTest : public QObject {
    Q_OBJECT

private slots:
    void eachOpensWhatItPromises()
    {
        History history(smallFarm(kGarden, "", "", kLadder));
        QCOMPARE(play(history, "[{harvest: cap}]").refusals.size(), 0);
        QVERIFY(reportOn(history.simulation()).reachedAt.empty());
        QVERIFY(std::ranges::count(reportOn(history.simulation()).offers, Chore::Bait, &Offer::chore) == 0);
        play(history, "[{harvest: cap}]");
        QCOMPARE(reportOn(history.simulation()).reachedAt.size(), 1);
        QCOMPARE(countOf(history.simulation(), "snail"), 1);
        QCOMPARE(play(history, "[bait]").refusals.size(), 0);
    }

    void aRateHasToHoldAndARewindTakesItBack()
    {
        History history(smallFarm(kGarden, "", "", kLadder));
        play(history, "[{harvest: cap, times: 3}, {wait: 150}]");
        const Tick before = history.tick();
        QCOMPARE(reportOn(history.simulation()).reachedAt.size(), 1);
        QCOMPARE(play(history, "[{wait_for_milestone: 100}]").refusals.size(), 0);
        QCOMPARE(reportOn(history.simulation()).reachedAt.at(1), history.tick());
        history.seek(before);
        QCOMPARE(reportOn(history.simulation()).reachedAt.size(), 1);
        QCOMPARE(farmPlanOf(*history.lastDesign())->milestones.at(1).hints,
                 std::vector<std::string>{"Pick one more."});
    }

    void theScoreStandsStillAfterAWin()
    {
        History history(
            designFrom("ticks: 500\ninclude: [farming]\nfarm: {stock: [{of: glowcap, count: 90}]}\n"
                       "goal: {win: [{standing: farmhand, min: 2}]}\n"
                       "start: [{release: keeper, at: [1, 1]}]\n"
                       "level: |\n  #####\n  #...#\n  #####\n"));
        play(history, "[{wait: 40}, {hire: 2}]");
        const FarmReport report = reportOn(history.simulation());
        QCOMPARE(report.outcome, GameOutcome::Won);
        QVERIFY(report.score.ticks >= 40 && report.score.ticks < 80);
        QCOMPARE(report.score.farmhands, 2);
        run(history.simulation(), 100);
        QVERIFY(reportOn(history.simulation()).score == report.score);
    }

    void aMistakeGetsItsLineAndCause_data()
    {
        QTest::addColumn<QString>("milestone");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no tests") << "{milestone: B, win: []}" << "'win'";
        QTest::newRow("a name twice")
            << "{milestone: A, win: [{stock: {min: 1}}]}" << "there are two milestones named 'A'";
        QTest::newRow("no crop") << "{milestone: B, win: [{yield: {min: 1}, of: snail}]}"
                                 << "'snail' is no crop";
        QTest::newRow("no zone") << "{milestone: B, win: [{inside: Nowhere}]}" << "Nowhere";
        QTest::newRow("no chore") << "{milestone: B, win: [{stock: {min: 1}}], allows: [baid]}" << "bait";
        QTest::newRow("a rule's test") << "{milestone: B, win: [{age: {min: 1}}]}" << "can test only";
        QTest::newRow("no species") << "{milestone: B, win: [{stock: {min: 1}}], do: {release: snale}}"
                                    << "snale";
    }

    void aMistakeGetsItsLineAndCause()
    {
        QFETCH(QString, milestone);
        QFETCH(QString, cause);
        const QString error = refusalOf([&] {
            smallFarm(kGarden, "", "",
                      "milestones:\n  - {milestone: A, win: [{stock: {min: 1}}]}\n  - " +
                          milestone.toStdString());
        });
        QVERIFY2(error.contains(":3:") && error.contains(cause), qPrintable(error));
    }
};

WARREN_TEST(MilestonesTest)

} // namespace warren::test

#include "milestones_test.moc"
