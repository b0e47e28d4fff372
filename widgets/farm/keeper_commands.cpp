#include "widgets/farm/keeper_commands.h"

#include "core/farm/keys.h"
#include "core/farm/plan.h"
#include "core/farm/play/refusals.h"
#include "widgets/panels/plain_text.h"

namespace warren {
namespace {

constexpr Tick kShortWait = 100;
constexpr Tick kLongWait = 1000;
constexpr Tick kLongRewind = 500;
constexpr int kLastFewChores = 4;

struct ChoreKey {
    Qt::Key key = Qt::Key_unknown;
    QString text;
    QString tip;
    int withShift = 1; // How many times.
};

ChoreKey keyOf(Chore chore)
{
    const auto tr = [](const char* text) { return KeeperGame::tr(text); };
    switch (chore) {
    case Chore::Harvest:
        return {Qt::Key_H, tr("Harvest"), tr("Harvest the nearest ripe crop. With Shift, ten."), 10};
    case Chore::Sow:
        return {Qt::Key_S, tr("Sow"), tr("Sow on the nearest ground that suits. With Shift, ten."), 10};
    case Chore::Bait: return {Qt::Key_B, tr("Bait"), tr("Lay bait where you stand.")};
    case Chore::Fetch:
        return {Qt::Key_P, tr("Pick up"),
                tr("Pick up the nearest small animal or bait. Right-click to choose.")};
    case Chore::Drop:
        return {Qt::Key_P, tr("Put down"), tr("Put it down here, or through the door that you face.")};
    case Chore::Bar: return {Qt::Key_D, tr("Bar door"), tr("Bar the nearest open door against everyone.")};
    case Chore::Unbar: return {Qt::Key_U, tr("Unbar"), tr("Open the nearest barred door.")};
    case Chore::Light: return {Qt::Key_L, tr("Light"), tr("Set fire to the nearest dry plant.")};
    case Chore::GoUp: return {Qt::Key_Less, tr("Go up"), tr("Walk to the nearest stairs up, and take them.")};
    case Chore::GoDown:
        return {Qt::Key_Greater, tr("Go down"), tr("Walk to the nearest stairs down, and take them.")};
    default:
        return {Qt::Key_F, tr("Hire"),
                tr("Hire a farmhand, who follows your orders and eats from the stock.")};
    }
}

KeeperCommand commandFor(KeeperGame& game, const Offer& offer)
{
    const ChoreKey key = keyOf(offer.chore);
    return {key.key,
            textOf(std::string(wordOf(offer.chore).name())),
            captionOfOffer(offer, *game.report().design),
            key.tip,
            textOf(offer.refusal),
            [&game, chore = offer.chore, times = key.withShift](bool more, bool held) {
                const bool carries = chore == Chore::Fetch || chore == Chore::Drop;
                if (!held || times > 1)
                    game.ask({.kind = Intent::Kind::Work,
                              .work = {chore},
                              .left = more ? times : 1,
                              .toggles = carries},
                             held);
            }};
}

} // namespace

QString captionOfOffer(const Offer& offer, const Design& design)
{
    const QString text = keyOf(offer.chore).text;
    if ((offer.chore == Chore::Fetch || offer.chore == Chore::Drop) && offer.object != kNoSpecies)
        return text + " " + textOf(spokenName(design, offer.object));
    return offer.price > 0 ? QString("%1 (%2)").arg(text).arg(offer.price) : text;
}

std::vector<KeeperCommand> keeperCommands(KeeperGame& game)
{
    const FarmReport& report = game.report();
    const FarmPlan* plan = farmPlanOf(*report.design);
    std::vector<KeeperCommand> commands;
    std::ranges::transform(report.offers, std::back_inserter(commands),
                           [&](const Offer& offer) { return commandFor(game, offer); });
    if (!report.keeper && !(report.keeperDied && plan && plan->goal))
        commands.push_back({Qt::Key_E,
                            "enter",
                            KeeperGame::tr("Enter"),
                            KeeperGame::tr("Enter the level as the keeper."),
                            {},
                            [&game](bool, bool held) { held ? void() : game.enter(); }});
    if (plan && !plan->orders.empty()) {
        commands.push_back(
            {Qt::Key_K, "keepDoing", KeeperGame::tr("Keep doing this"),
             KeeperGame::tr("Make an order of your last chore. With Shift, of the last few."),
             report.deeds.empty() ? KeeperGame::tr("Do something by hand first.") : QString(),
             [&game](bool more, bool held) { held ? void() : game.keepDoing(more ? kLastFewChores : 1); }});
        commands.push_back({Qt::Key_Z, "zone", KeeperGame::tr("Zone"),
                            KeeperGame::tr("Paint or erase a zone for orders to name.")});
    }
    commands.push_back(
        {Qt::Key_W,
         "wait",
         KeeperGame::tr("Wait"),
         KeeperGame::tr("Wait 100 ticks. With Shift, 1,000."),
         {},
         [&game](bool more, bool held) { game.ask({.left = more ? kLongWait : kShortWait}, held); }});
    commands.push_back(
        {Qt::Key_R,
         "rewindToSafety",
         KeeperGame::tr("Rewind"),
         KeeperGame::tr("Go back to when you were last safe. It costs nothing. With Shift, 500 ticks."),
         {},
         [&game](bool more, bool) { game.rewind(more ? kLongRewind : 0); }});
    return commands;
}

} // namespace warren
