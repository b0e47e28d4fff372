// A game's exported moves replay to the same world.
#include "core/design/design_files.h"
#include "core/farm/plan.h"
#include "core/farm/play/deeds.h"
#include "core/farm/play/moves_writing.h"
#include "core/farm/play/order_edits.h"
#include "core/saving/snapshot.h"
#include "core/world/random.h"
#include "tests/core/farm/small_farm.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

namespace warren::test {
namespace {

/// Returns what was written.
QString expectSameReplay(History& game, const DesignPtr& design)
{
    const std::string text = writeMoves(game.recording()).text;
    History replay(design);
    const PlayedGame played = play(replay, text);
    const Tick end = std::min(game.tick(), replay.tick());
    game.seek(end);
    replay.seek(end);
    if (!played.refusals.empty() ||
        hashOf(replay.simulation().floors()) != hashOf(game.simulation().floors()))
        throw std::runtime_error("the replay differs:\n" + text);
    return QString::fromStdString(text);
}

/// As a player in the window might: stopped by danger, going back in time, painting and giving orders.
void actAtRandom(History& history, Random& random)
{
    const Rect area{random.in({-2, 40}), random.in({-2, 25}), random.in({1, 9}), random.in({1, 9})};
    const int choice = random.below(12);
    Intent intent{.left = random.in({1, 40}), .careful = random.below(4) > 0};
    if (choice == 0 || outcomeOf(history.simulation()) == GameOutcome::Lost)
        return rewindToSafety(history);
    if (choice == 1)
        history.seek(std::max(0, history.tick() - 1));
    if (choice == 2)
        makeMove(history, {.kind = KeeperMove::Kind::PaintZone, .zone = "Yard: #1", .area = area});
    if (choice == 3)
        makeMove(history, {.kind = KeeperMove::Kind::EraseZone, .area = area.within({8, 8})});
    if (const Design& design = *history.simulation().design();
        choice == 4 && farmPlanOf(design)->hand != kNoSpecies)
        history.apply(withOrdersAdded(design, habitOf(history.simulation(), 2).orders), "orders");
    if (choice == 5)
        intent = {Intent::Kind::Walk, {area.x, area.y}};
    if (choice > 6)
        intent = {.kind = Intent::Kind::Work,
                  .work = {static_cast<Chore>(choice > 9 ? choice % 2
                                                         : random.below(static_cast<int>(Chore::Hire) + 1))},
                  .left = 3};
    for (int strides = 0; strides < 60 && pursue(history, intent).end == Stride::End::GoesOn;)
        ++strides;
}

} // namespace

class MovesWritingTest : public QObject {
    Q_OBJECT

private slots:
    void readsAsAPersonWouldWriteIt()
    {
        const DesignPtr design = openDesign("first-harvest", {.seed = 4});
        History game(design);
        play(game, "[{step: east, times: 3}, {step: north}, {step: west}, {wait: 50}, "
                   "{zone: Yard, area: [1, 1, 4, 4]}, {erase: [2, 2, 1, 1]}]");
        game.seek(100);
        QCOMPARE(writeMoves(game.recording()).caveat, "");
        QCOMPARE(expectSameReplay(game, design), "# warren play first-harvest --seed 4 --moves THIS_FILE\n"
                                                 "- {step: east, times: 3}\n"
                                                 "- {step: north}\n"
                                                 "- {step: west}\n"
                                                 "- {wait_until: 60}\n"
                                                 "- {zone: Yard, area: [1, 1, 4, 4]}\n"
                                                 "- {erase: [2, 2, 1, 1]}\n"
                                                 "- {wait_until: 100}\n");
    }

    void cuttingAMoveShortGainsNoTime()
    {
        const DesignPtr design = openDesign("first-harvest", {.seed = 4});
        History honest(design);
        play(honest, "[{step: east, times: 3}, {step: north}]");
        History hasty(design);
        play(hasty, "[{step: east, times: 3, takes: 0}, {step: north}]");
        QVERIFY(honest.edits().back()->tick > 3);
        QCOMPARE(hasty.edits().back()->tick, honest.edits().back()->tick);
    }

    void randomGamesReplayToTheSameWorld()
    {
        QString all;
        for (const char* name : {"first-harvest", "slip-past", "pest-control", "hold-the-level"}) {
            for (std::uint64_t seed = 1; seed <= 3; ++seed) {
                const DesignPtr design = openDesign(name, {.seed = seed});
                History game(design);
                Random random(seed);
                for (int act = 0; act < 80 && outcomeOf(game.simulation()) != GameOutcome::Won; ++act)
                    actAtRandom(game, random);
                game.step();
                QCOMPARE(writeMoves(game.recording()).caveat, "");
                all += expectSameReplay(game, design);
            }
        }
        for (const char* word : {"harvest", "sow", "fetch", "drop", "unbar", "hire", "new_orders", "takes"})
            QVERIFY2(all.contains(word + QString(':')), word);
    }

    void enteringAnyScenarioIsAMove()
    {
        const DesignPtr design = openDesign("dwarves", {.size = Size{48, 36}});
        History game(design);
        play(game, "[{wait: 500}, {enter: [20, 20]}, sow, {new_orders: []}]");
        QCOMPARE(writeMoves(game.recording()).caveat, "");
        QVERIFY(expectSameReplay(game, design).contains("dwarves --seed 1 --size 48x36 --moves"));
    }

    void saysWhatMovesCannotHold()
    {
        const DesignPtr design = openDesign("first-harvest");
        const DesignPtr cheaper = withTraitValues(*design, {{TraitValue{"farmhand", "wage", 1}}});
        for (const Edit& edit : {Edit(cheaper), Edit(Change(Paint{Brush::Floor, {{1, 1, 1, 1}}}))}) {
            History game(design);
            game.apply(edit, "edit");
            QVERIFY(writeMoves(game.recording()).caveat.starts_with("The level or the species were edited"));
        }
        History game(cheaper);
        QVERIFY(writeMoves(game.recording()).caveat.starts_with("This game started from a scenario"));
        game.step();
        const Recording moment = parseSnapshot(snapshotBytes(game.recording(), SnapshotScope::ThisMoment));
        QVERIFY(refusalOf([&] { writeMoves(moment); }).contains("from its start"));
    }
};

WARREN_TEST(MovesWritingTest)

} // namespace warren::test

#include "moves_writing_test.moc"
