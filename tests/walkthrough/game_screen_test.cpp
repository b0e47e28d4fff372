// What the window tells a player, and what it spares them.
#include "app/window/game/leaving.h"
#include "tests/support/test.h"
#include "tests/walkthrough/player.h"
#include "widgets/editors/rules/rule_list.h"
#include "widgets/farm/best_scores.h"
#include "widgets/farm/panel/farm_panel.h"
#include "widgets/panels/notice.h"

#include "tests/support/folder.h"
#include <QComboBox>
#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QSlider>
#include <QToolButton>

namespace warren::test {
namespace {

constexpr const char* kOneHand = "{release: farmhand, at: [4, 3], floor: 1}";
constexpr const char* kBiterByKeeper = "{release: biter, at: [4, 2], floor: 1}";
constexpr const char* kTwoMilestones =
    "milestones: [{milestone: Plenty, intro: Have 503., win: {stock: {min: 503}}, reward: A toad comes.,"
    " hints: [{hint: Look east.}, {hint: Press H.}]}, {milestone: More, intro: Have 900., win: {stock: {min: "
    "900}}}]";

RuleList& ordersOf(Player& player)
{
    return *player.find<FarmPanel>().findChild<RuleList*>();
}

QString orderText(Player& player, int row, RuleList::Role role)
{
    return ordersOf(player).item(row)->data(role).toString();
}

void walkIntoTheBiter(Player& player)
{
    for (int step = 0; step < 4 && !player.farm().keeperDied; ++step)
        player.type(player.farm().keeper == Point{2, 2} ? Qt::Key_Right : Qt::Key_W);
}

void winFirstHarvest(Player& player)
{
    for (int round = 0; round < 20 && player.farm().outcome != GameOutcome::Won; ++round)
        for (const Qt::Key key : {Qt::Key_S, Qt::Key_W, Qt::Key_W, Qt::Key_W, Qt::Key_H})
            if (player.farm().outcome != GameOutcome::Won)
                player.type(key, key == Qt::Key_W ? Qt::NoModifier : Qt::ShiftModifier);
}

} // namespace

class GameScreenTest : public QObject {
    Q_OBJECT

private slots:
    void aGameWithoutAGoalHasNoClockAndNoDesignersWords()
    {
        Player player(twoFloorFarm("", kBiterByKeeper, kTwoMilestones));
        QVERIFY(player.watch(30));
        walkIntoTheBiter(player);
        QVERIFY(player.message().contains("E enters again"));
        QVERIFY(!player.find<QToolButton>("differsFromFreshRun").isVisible());
        QVERIFY(player.watch(10));
        player.type(Qt::Key_E);
        QVERIFY(player.farm().keeper);
        QVERIFY(player.watch(6000));
        QVERIFY(!player.text("goalProgress").contains("time"));

        player.type(Qt::Key_R, Qt::ShiftModifier);
        QVERIFY(player.frame().branch > 0);
        QVERIFY(!player.window().notice().text().contains("branch"));
    }

    void aChallengeStopsForDangerOnlyOnce()
    {
        Player player(twoFloorFarm("", kBiterByKeeper, "goal: {win: {stock: {min: 900}}}"));
        QVERIFY(!player.watch(500));
        QVERIFY(player.message().contains("The biter could get you here"));
        QVERIFY(player.watch(500));
    }

    void dangerShowsOnlyAroundTheKeeper()
    {
        Player player(
            twoFloorFarm("", std::string(kBiterByKeeper) + ", {release: biter, at: [16, 8], floor: 1}"));
        QVERIFY(!player.map().tint());
        QVERIFY(std::ranges::count(player.farm().danger, Point{3, 2}) == 1);
        QVERIFY(std::ranges::none_of(player.farm().danger, [](Point cell) { return cell.x > 8; }));
    }

    void theMinimapKeepsOutOfAGame()
    {
        Player player(twoFloorFarm());
        player.map().zoomBy(4);
        QVERIFY(!player.find<QWidget>("minimap").isVisible());
        QVERIFY(player.text("alert").contains("With Shift, a key harvests or sows 10"));
        player.type(Qt::Key_F9);
        QVERIFY(player.find<QWidget>("minimap").isVisible());
    }

    void keepDoingMakesAWholeErrandOrSaysWhyNot()
    {
        Player player(twoFloorFarm());
        player.type(Qt::Key_P);
        QCOMPARE(player.farm().loads.size(), 1);
        player.type(Qt::Key_K);
        QVERIFY(player.message().startsWith("Put it down where it is wanted first."));
        player.clickCell({7, 3});
        player.clickCell({7, 3});
        player.type(Qt::Key_P);
        player.type(Qt::Key_K);
        QVERIFY(orderText(player, 0, RuleList::Sentence).startsWith("Fetch a snail from Field 1 to North"));
    }

    void aFieldsCardTunesItsOrdersAndTheirCountsGoOn()
    {
        Player player(twoFloorFarm("{do: {sow: cap, in: South}}, {do: {harvest: cap, in: north}}", kOneHand));
        QVERIFY(player.watch(300));
        const QString fired = orderText(player, 1, RuleList::Firings);
        QVERIFY(fired != "0×");
        QCOMPARE(orderText(player, 0, RuleList::Obstacle), "⚠ There is no zone named South.");

        player.clickCell({7, 3});
        QCOMPARE(player.farm().keeper, (Point{2, 2}));
        QCOMPARE(player.text("fieldName"), "North");
        QVERIFY(player.text("fieldYield").contains(" cap ("));
        QCOMPARE(player.text("fieldLosses"), "none");
        auto& slider = player.find<QSlider>("threshold");
        QCOMPARE(slider.maximum(), 12);
        QTest::keyClick(&slider, Qt::Key_End);
        player.settle();
        QVERIFY(player.text("orderStatus").contains("There is ground for only 12 cap"));

        player.map().setFocus();
        player.type(Qt::Key_Escape);
        QVERIFY(orderText(player, 1, RuleList::Sentence).contains("more than 12"));
        QTRY_COMPARE(orderText(player, 1, RuleList::Firings), fired);
    }

    void anOrdersZoneIsAChoice()
    {
        Player player(twoFloorFarm("{do: {harvest: cap, in: North}}"));
        player.clickCell({7, 3});
        clickButton(player.find<QWidget>("fieldCard"), "editOrder");
        player.settle();
        auto* box = player.find<FarmPanel>().findChild<QWidget*>("inField")->findChild<QComboBox*>();
        QVERIFY(box && !box->isEditable());
        QTRY_COMPARE(box->count(), 3);
        QTest::keyClick(box, Qt::Key_Down);
        QVERIFY(orderText(player, 0, RuleList::Sentence).contains("in Cellar"));
    }

    void anAlertLeadsToWhereFarmhandsWereEaten()
    {
        Player player(twoFloorFarm(
            "", "{release: farmhand, at: [7, 7], floor: 2}, {release: biter, at: [8, 7], floor: 2}"));
        QVERIFY(player.watch(3000));
        QCOMPARE(player.text("alert"), "⚠ A farmhand was eaten in Cellar.");
        player.type(Qt::Key_A);
        QCOMPARE(player.frame().floor, 1);
        QCOMPARE(player.document().selection().cell, (Point{7, 7}));
        QVERIFY(!player.text("alert").contains("eaten"));
    }

    void theKeeperTakesTheStairsAndTheViewFollows()
    {
        Player player(twoFloorFarm());
        player.type(Qt::Key_Greater);
        QCOMPARE(player.farm().keeperFloor, 1);
        QCOMPARE(player.frame().floor, 1);
        player.type(Qt::Key_H);
        QCOMPARE(player.text("good"), "503 cap");
        player.game().paintZone("Deep", {1, 1, 2, 2});
        player.catchUp();
        QCOMPARE(player.farm().zones.back().name, "Deep");

        player.type(Qt::Key_PageUp);
        QCOMPARE(player.farm().zones.back().name, "North");
        player.clickCell({15, 5});
        QCOMPARE(player.farm().keeperFloor, 0);
        QCOMPARE(player.farm().keeper, (Point{15, 5}));
    }

    void milestonesHaveHintsALadderAndRewards()
    {
        Player player(twoFloorFarm("", "", kTwoMilestones));
        QCOMPARE(player.text("goalProgress"), "Plenty · Stock 500 of 503");
        for (const char* said : {"Hint 1 of 2: Look east.", "Hint 2 of 2: Press H.", "Have 503."}) {
            player.type(Qt::Key_Question);
            QCOMPARE(player.text("goalIntro"), said);
        }
        player.type(Qt::Key_H);
        QCOMPARE(player.find<Notice>("reward").text(), "Milestone reached: Plenty. A toad comes.");
        QCOMPARE(player.text("goalIntro"), "Have 900.");
        QVERIFY(player.find<QListWidget>("ladder").item(0)->text().startsWith("✓ 1. Plenty"));
    }

    void aWinIsScoredAndTheNextChallengeAsksNothing()
    {
        Player player("first-harvest");
        winFirstHarvest(player);
        QVERIFY(player.find<QWidget>("winCard").isVisible());
        QVERIFY(player.text("winScore").contains("Your best"));
        QCOMPARE(bestScoreOf("first-harvest"), player.farm().score);
        auto& menu = player.find<QMenu>("challenges");
        emit menu.aboutToShow();
        QVERIFY(menu.actions().front()->text().contains(textOf(player.farm().score)));

        player.press(Qt::Key_Return);
        waitUntil([&] { return player.document().title() != "first-harvest"; }, "the next challenge");
        QVERIFY(!player.find<QWidget>("winCard").isVisible());
    }

    void anEditedChallengeKeepsNoScore()
    {
        Player player("first-harvest");
        player.document().apply(Reseed{99}, "Reseed");
        winFirstHarvest(player);
        QVERIFY(player.find<QWidget>("winCard").isVisible());
        QVERIFY(!bestScoreOf("first-harvest"));
    }

    void aFarmIsKeptAndContinued()
    {
        Player player(twoFloorFarm("", "", kTwoMilestones));
        player.type(Qt::Key_H);
        player.window().open("first-harvest");
        QVERIFY(static_cast<QMessageBox&>(player.dialog()).text().startsWith("Keep this farm?"));
        clickButton(player.dialog(), "keepGame");
        waitUntil([&] { return player.document().title() == "first-harvest"; }, "the other game");

        auto& menu = player.find<QMenu>("keptGames");
        emit menu.aboutToShow();
        menu.actions().front()->trigger();
        waitUntil([&] { return player.farm().stock == 503; }, "the farm to come back");
        QVERIFY(QDir(keptGamesFolder()).removeRecursively());
    }

    void aGameInOnesOwnScenarioIsKeptAsASnapshot()
    {
        const Folder folder;
        const QString text = "include: [farming]\nsize: 9x9\nlevel: open\nstart: {release: keeper}\n";
        Player player(QString::fromStdString(folder.write("mine.yaml", text.toStdString())));
        player.type(Qt::Key_S);
        player.type(Qt::Key_W);
        player.window().open("first-harvest");
        clickButton(player.dialog(), "keepGame");
        waitUntil([&] { return player.document().title() == "first-harvest"; }, "the other game");
        QCOMPARE(QDir(keptGamesFolder()).entryList({"*.warren"}).size(), 1);
        QCOMPARE(folder.read("mine.yaml"), text);
        QVERIFY(QDir(keptGamesFolder()).removeRecursively());
    }
};

WARREN_TEST(GameScreenTest)

} // namespace warren::test

#include "game_screen_test.moc"
