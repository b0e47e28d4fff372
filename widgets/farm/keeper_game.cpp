#include "widgets/farm/keeper_game.h"

#include "core/farm/plan.h"
#include "core/farm/play/deeds.h"
#include "core/farm/play/order_edits.h"
#include "core/farm/play/refusals.h"
#include "core/language/sentence.h"
#include "widgets/document/refresher.h"
#include "widgets/map/map_view.h"
#include "widgets/panels/plain_text.h"

namespace warren {
namespace {

constexpr int kStrideMilliseconds = 35;
constexpr int kReportMilliseconds = 100;
constexpr std::size_t kMostWaiting = 30;

bool isSameIntent(const Intent& one, const Intent& other)
{
    return one.kind == other.kind && one.place == other.place && one.work.chore == other.work.chore &&
           one.work.cell == other.work.cell;
}

Brake keepersBrake()
{
    struct Seen {
        Tick tick = -2;
        GameOutcome outcome = GameOutcome::Open;
        bool alive = false;
        bool safe = true;
    };
    return [last = Seen{}](History& history) mutable -> QString {
        const Simulation& simulation = atTheFarm(history);
        const SpeciesId threat = threatToKeeper(simulation);
        const Seen now{history.tick(), outcomeOf(simulation), keeperCell(simulation).has_value(),
                       threat == kNoSpecies};
        const Seen before = std::exchange(last, now);
        const bool follows = before.tick + 1 == now.tick;
        if (!now.safe && (before.safe || !follows))
            return KeeperGame::tr("The %1 could get you here.")
                .arg(textOf(spokenName(*simulation.design(), threat)));
        if (follows && before.alive && !now.alive)
            return KeeperGame::tr("You have been eaten.");
        if (follows && before.outcome != now.outcome)
            return now.outcome == GameOutcome::Won ? KeeperGame::tr("You have won.")
                                                   : KeeperGame::tr("The time is up.");
        return {};
    };
}

struct NewOrders {
    Habit habit;
    DesignPtr design;
};

} // namespace

bool hasKeeper(const Frame& frame)
{
    const FarmPlan* plan = farmPlanOf(*frame.design);
    return plan && plan->keeper < frame.living.size() && frame.living[plan->keeper] > 0;
}

Simulation& atTheFarm(History& history)
{
    history.simulation().lookAt(0);
    return history.simulation();
}

KeeperGame::KeeperGame(MapView& map) : QObject(&map), map_(map), document_(map.document())
{
    report_.design = document_.design();
    pause_.setSingleShot(true);
    pause_.setInterval(kStrideMilliseconds);
    connect(&pause_, &QTimer::timeout, this, &KeeperGame::advance);
    connect(&document_, &Document::runReplaced, this, [this] {
        stop();
        say({});
    });
    auto* refresher = new Refresher(document_, &map, kReportMilliseconds, [this] { refresh(); });
    refresher->setParent(this);
}

void KeeperGame::refresh()
{
    if (!farmPlanOf(*document_.design()) && !farmPlanOf(*report_.design))
        return;
    document_.ask(
        this,
        [view = map_.camera().cellsInView()](History& history) { return reportOn(atTheFarm(history), view); },
        [this](FarmReport report) {
            report_ = std::move(report);
            emit reportChanged();
        });
}

void KeeperGame::setActive(bool active)
{
    stop();
    document_.setBrake("keeper", active ? keepersBrake() : Brake());
}

void KeeperGame::say(const QString& text, Tone tone)
{
    emit said(text, tone);
}

void KeeperGame::ask(Intent intent, bool keyIsHeld)
{
    if (keyIsHeld && (isBusy() || warnedOf_))
        return;
    intent.careful = !warnedOf_ || !isSameIntent(*warnedOf_, intent) || intent.kind == Intent::Kind::Wait;
    warnedOf_.reset();
    const bool queues = intent.kind == Intent::Kind::Work || intent.kind == Intent::Kind::Wait ||
                        asked_.kind == Intent::Kind::Step;
    if (!isBusy() || !queues) {
        stop();
        begin(intent);
    } else if (waiting_.size() < kMostWaiting) {
        waiting_.push_back(intent);
    }
}

void KeeperGame::stop()
{
    pause_.stop();
    errand_.reset();
    waiting_.clear();
    warnedOf_.reset();
}

void KeeperGame::begin(const Intent& intent)
{
    asked_ = intent;
    errand_ = std::make_shared<Intent>(intent);
    if (intent.kind != Intent::Kind::Work)
        say({});
    advance();
}

void KeeperGame::advance()
{
    const auto stride = std::make_shared<Stride>(Stride{Stride::End::Finished});
    document_.act([errand = errand_, stride](History& history) {
        atTheFarm(history);
        *stride = pursue(history, *errand);
    });
    document_.ask(
        this, [stride](History&) { return *stride; },
        [this, errand = errand_](const Stride& made) {
            if (made.end != Stride::End::Refused)
                document_.markModified();
            if (errand == errand_)
                conclude(made);
        });
}

void KeeperGame::conclude(const Stride& stride)
{
    const QString message = textOf(stride.message);
    if (stride.end == Stride::End::Danger) {
        stop();
        warnedOf_ = asked_;
        document_.setPlaying(false);
        return say(asked_.kind == Intent::Kind::Wait ? message
                                                     : tr("%1 Do it again to risk it.").arg(message),
                   Tone::Alarm);
    }
    if (stride.end == Stride::End::Refused) {
        stop();
        return say(message, Tone::Refusal);
    }
    if (!message.isEmpty())
        say(message);
    if (stride.end == Stride::End::GoesOn)
        return pause_.start();
    errand_.reset();
    if (waiting_.empty())
        return;
    const Intent next = waiting_.front();
    waiting_.pop_front();
    begin(next);
}

void KeeperGame::perform(std::function<std::string(History&)> change, const QString& done)
{
    stop();
    const auto refusal = std::make_shared<std::string>();
    document_.act([change = std::move(change), refusal](History& history) {
        atTheFarm(history);
        *refusal = change(history);
    });
    document_.ask(
        this, [refusal](History&) { return *refusal; },
        [this, done](const std::string& why) {
            if (!why.empty())
                return say(textOf(why), Tone::Refusal);
            document_.markModified();
            say(done);
        });
}

void KeeperGame::enter()
{
    document_.setPlaying(false);
    try {
        if (!farmPlanOf(*document_.design()))
            document_.apply(withFarming(*document_.design()), tr("Start a farm"));
    } catch (const InputError& error) {
        return say(error.what(), Tone::Refusal);
    }
    const Point near =
        document_.selection().cell.value_or(map_.camera().cellAt(QRectF(map_.rect()).center()));
    perform(
        [near](History& history) -> std::string {
            const std::optional<Point> cell = placeToEnter(history.simulation(), near);
            return cell ? makeMove(history, {KeeperMove::Kind::Enter, *cell})
                        : "There is no floor to stand on yet. Let the diggers run a while.";
        },
        tr("You are on the level."));
}

void KeeperGame::rewind(Tick ticks)
{
    document_.setPlaying(false);
    perform(
        [ticks](History& history) {
            rewindToSafety(history, ticks);
            return std::string();
        },
        tr("Rewound to safety. Again goes further back, and Shift much further."));
}

void KeeperGame::paintZone(const std::string& name, Rect area)
{
    perform(
        [name, area](History& history) {
            const Level& level = history.simulation().world().terrain;
            const bool isCell =
                area.width == 1 && area.height == 1 && terrainAt(level, {area.x, area.y}) == Terrain::Floor;
            return makeMove(history,
                            {.kind = name.empty() ? KeeperMove::Kind::EraseZone : KeeperMove::Kind::PaintZone,
                             .zone = name,
                             .area = isCell ? roomAround(level, {area.x, area.y}) : area});
        },
        name.empty() ? tr("Erased.") : tr("Painted %1.").arg(textOf(name)));
}

void KeeperGame::keepDoing(int count)
{
    const FarmPlan* plan = farmPlanOf(*document_.design());
    if (!plan || plan->orders.empty())
        return say(tr("There are no farmhands here to take orders."), Tone::Refusal);
    stop();
    document_.ask(
        this,
        [count](History& history) {
            const Design& design = *history.simulation().design();
            Habit habit = habitOf(atTheFarm(history), count);
            habit.orders = newOrdersAmong(design, habit.orders);
            return NewOrders{habit, withOrdersAdded(design, habit.orders)};
        },
        [this](const NewOrders& made) {
            if (made.habit.orders.empty())
                return say(report_.deeds.empty()
                               ? tr("Do something by hand first, such as harvesting.")
                               : tr("There is an order for that already. Double-click it to change it."),
                           Tone::Refusal);
            const Gesture gesture = document_.newGesture();
            for (const KeeperMove& zoning : made.habit.zoning)
                document_.apply(clientMoveOf(zoning), tr("Give orders"), gesture);
            document_.apply(made.design, tr("Give orders"), gesture);
            const QString given =
                made.habit.orders.size() == 1
                    ? tr("Ordered: %1").arg(textOf(sentenceOf(made.habit.orders.front(), ruleForm())))
                    : tr("Gave %1 orders, which the Farm panel lists.").arg(made.habit.orders.size());
            say(report_.hands == 0 ? tr("%1 Now hire a farmhand.").arg(given) : given);
            emit ordersGiven();
        });
}

} // namespace warren
