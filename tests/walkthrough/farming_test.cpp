// The keeper's chores and orders in the real window, by keys and clicks.
#include "core/design/design_files.h"
#include "core/farm/play/ledger.h"
#include "core/farm/play/moves.h"
#include "core/io/disk.h"
#include "tests/support/test.h"
#include "tests/walkthrough/player.h"
#include "widgets/charts/plot_view.h"
#include "widgets/editors/rules/rule_list.h"
#include "widgets/farm/panel/farm_panel.h"

#include <QMenu>

namespace warren::test {

class FarmingTest : public QObject {
    Q_OBJECT

private slots:
    void playsFirstHarvestAndHandsTheWorkToAFarmhand()
    {
        Player player("first-harvest");
        QVERIFY(player.text("goalProgress").contains("Stock 0 of 50"));
        QVERIFY(!player.document().isPlaying());
        player.type(Qt::Key_Right);
        QCOMPARE(player.farm().keeper, (Point{5, 6}));
        player.type(Qt::Key_S);
        QCOMPARE(player.message(), "You have no glowcap to sow. Harvest some first.");

        player.type(Qt::Key_H, Qt::ShiftModifier);
        QCOMPARE(player.farm().stock, 30);
        player.type(Qt::Key_S, Qt::ShiftModifier);
        for (int wait = 0; wait < 3; ++wait)
            player.type(Qt::Key_W);
        player.type(Qt::Key_H, Qt::ShiftModifier);
        QCOMPARE(player.farm().outcome, GameOutcome::Won);
        QVERIFY(player.text("goalProgress").contains("You have won"));
        player.type(Qt::Key_Escape);

        player.type(Qt::Key_K);
        auto* orders = player.find<FarmPanel>().findChild<RuleList*>();
        QCOMPARE(orders->count(), 1);
        const QString order = orders->item(0)->data(RuleList::Sentence).toString();
        QVERIFY(order.startsWith("Harvest ripe glowcap in Field 1 while more than"));

        player.type(Qt::Key_S, Qt::ShiftModifier);
        player.type(Qt::Key_F);
        const std::int64_t byHand = ledgerTotal(player.world().census, Account::Harvested);
        auto& hands = player.find<QListWidget>("farmhands");
        QVERIFY(hands.item(0)->text().contains("and its order leaves"));
        for (int wait = 0; wait < 400 && !hands.item(0)->text().contains(order); ++wait)
            player.playTo(player.frame().tick + 10);
        QVERIFY(hands.item(0)->text().contains(order));
        player.playTo(player.frame().tick + 500);
        QVERIFY(ledgerTotal(player.world().census, Account::Harvested) > byHand);

        player.find<FarmPanel>().setCurrentIndex(1);
        waitUntil([&] { return !player.find<FarmPanel>().findChild<PlotView*>()->plot().series.empty(); });

        player.choose("saveOrders");
        player.chooseFile(player.pathTo("mine.yaml"));
        QVERIFY(readFile(player.pathTo("mine.yaml").toStdString(), 1000).find("Field 1") !=
                std::string::npos);
    }

    void exportsMovesThatReplayTheGame()
    {
        Player player("pest-control");
        for (const Qt::Key key : {Qt::Key_H, Qt::Key_Left, Qt::Key_S, Qt::Key_K, Qt::Key_W})
            player.type(key);
        player.choose("exportMoves");
        player.chooseFile(player.pathTo("game.moves"));
        player.settle();
        History replay(openDesign("pest-control"));
        playMoves(replay, readMoves(player.pathTo("game.moves").toStdString()));
        replay.seek(player.frame().tick);
        QCOMPARE(hashOf(replay.simulation().floors()), player.hash());
    }

    void isWarnedOfDangerIsEatenAndRewinds()
    {
        Player player("slip-past");
        player.type(Qt::Key_W);
        player.type(Qt::Key_U);
        player.click({33, 7});
        player.catchUp();
        QVERIFY(player.message().contains("mastiff"));
        QCOMPARE(player.farm().keeper, (Point{14, 7}));
        player.click({33, 7});
        player.catchUp();
        QVERIFY(player.message().contains("R rewinds"));
        player.type(Qt::Key_R);
        QVERIFY(player.farm().keeper);
        QCOMPARE(player.farm().outcome, GameOutcome::Open);
    }

    void entersARunningDungeonAndPaintsAZone()
    {
        Player player("dwarf-halls");
        player.playTo(600);
        player.type(Qt::Key_F9);
        QVERIFY(player.farm().keeper);
        player.type(Qt::Key_S);
        QCOMPARE(player.message(), "Sowed 1 glowcap.");

        player.type(Qt::Key_Z);
        QTest::keyClick(&player.find<QMenu>("zonesMenu"), Qt::Key_Return);
        QTest::keyClick(&player.dialog(), Qt::Key_Return);
        const Point keeper = player.farm().keeper.value_or(kNowhere);
        player.drag({keeper, keeper + Point{3, 2}});
        player.catchUp();
        QCOMPARE(player.farm().zones, (std::vector<Zone>{{"Field 1", {{keeper.x, keeper.y, 4, 3}}}}));
    }

    void theMenuKeyOffersTheChoresOfTheSelectedCell()
    {
        Player player(twoFloorFarm());
        player.document().select({.cell = player.farm().keeper});
        player.type(Qt::Key_Menu);
        player.catchUp();
        QCOMPARE(player.find<QMenu>("choresMenu").actions().front()->text(), "Walk here");
    }
};

WARREN_TEST(FarmingTest)

} // namespace warren::test

#include "farming_test.moc"
