#include "widgets/farm/keeper_game.h"

#include "core/farm/chores.h"
#include "core/farm/goals.h"
#include "core/farm/plan.h"
#include "core/farm/play/deeds.h"
#include "core/farm/play/order_edits.h"
#include "core/farm/watch/troubles.h"
#include "core/language/sentence.h"
#include "widgets/document/refresher.h"
#include "widgets/farm/keepers_brake.h"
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

std::string enterNear(History& history, Point near, int floor)
{
    const Simulation& simulation = history.simulation();
    if (hasFarm(simulation.engine()) && nextMilestone(simulation.engine())) {
        floor = 0;
        if (const std::vector<Point> stores = landmarksFor(*simulation.engines()[0], Chore::Haul);
            !stores.empty())
            near = stores.front();
    }
    const std::optional<Point> cell = placeToEnter(simulation, near, floor);
    return cell ? makeMove(history, {.kind = KeeperMove::Kind::Enter, .cell = *cell, .floor = floor})
                : "There is no floor to stand on yet. Let the diggers run a while.";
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

bool isGame(const Frame& frame)
{
    const FarmPlan* plan = farmPlanOf(*frame.design);
    return hasKeeper(frame) || (plan && (plan->goal || !plan->milestones.empty()));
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
        setField({});
    });
    connect(&document_, &Document::playingChanged, this, [this](bool playing) {
        if (playing && active_)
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
        [view = map_.camera().cellsInView()](History& history) {
            return reportOn(history.simulation(), view);
        },
        [this](FarmReport report) {
            report_ = std::move(report);
            // What a farm earns while it is only watched is worth keeping too.
            if (const FarmPlan* plan = farmPlanOf(*report_.design); plan && !plan->milestones.empty() &&
                                                                    active_ && document_.isPlaying() &&
                                                                    !document_.isModified())
                document_.markModified();
            emit reportChanged();
        });
}

void KeeperGame::setActive(bool active)
{
    stop();
    active_ = active;
    document_.setBrake("keeper", active ? keepersBrake() : Brake());
    refresh();
}

void KeeperGame::setField(const std::string& zone)
{
    if (std::exchange(field_, zone) != zone)
        emit fieldChanged();
}

bool KeeperGame::isDestination(const Zone& zone) const
{
    const auto leadsThere = [&](const Objective& objective) {
        return std::ranges::any_of(objective.tests, [&](const Clause& test) {
            return static_cast<Gauge>(test.kind) == Gauge::Inside && test.name == zone.name;
        });
    };
    const FarmPlan* plan = farmPlanOf(*report_.design);
    return plan && ((plan->goal && leadsThere(*plan->goal)) ||
                    (report_.reachedAt.size() < plan->milestones.size() &&
                     leadsThere(plan->milestones[report_.reachedAt.size()])));
}

void KeeperGame::showTrouble(const Trouble& trouble)
{
    if (trouble.cell) {
        document_.lookAt(trouble.floor);
        map_.setFollowing(false);
        map_.centreOn(*trouble.cell);
    }
    if (!trouble.zone.empty())
        setField(trouble.zone);
    else if (trouble.rule >= 0)
        emit ordersWanted(trouble.rule);
    else
        document_.select({.cell = trouble.cell});
    say(textOf(trouble.text));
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

void KeeperGame::askHere(const Intent& intent)
{
    const int floors = report_.keeper ? document_.floor() - report_.keeperFloor : 0;
    if (floors == 0)
        return ask(intent);
    const std::optional<Intent> warnedOf = warnedOf_;
    stop();
    warnedOf_ = warnedOf;
    ask({.kind = Intent::Kind::Work,
         .work = {floors > 0 ? Chore::GoDown : Chore::GoUp},
         .left = std::abs(floors)});
    waiting_.push_back(intent);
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
    document_.act([errand = errand_, stride](History& history) { *stride = pursue(history, *errand); });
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
    document_.act([change = std::move(change), refusal](History& history) { *refusal = change(history); });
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
    try {
        if (!report_.keeperDied)
            document_.setPlaying(false);
        if (!farmPlanOf(*document_.design()))
            document_.apply(withFarming(*document_.design()), tr("Start a farm"));
    } catch (const InputError& error) {
        return say(error.what(), Tone::Refusal);
    }
    const Point near =
        document_.selection().cell.value_or(map_.camera().cellAt(QRectF(map_.rect()).center()));
    perform([near, floor = document_.floor()](History& history) { return enterNear(history, near, floor); },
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
        [name, area, floor = document_.floor()](History& history) {
            const Level& level = history.simulation().engines()[floor]->world.terrain;
            const bool isCell =
                area.width == 1 && area.height == 1 && terrainAt(level, {area.x, area.y}) == Terrain::Floor;
            return makeMove(history,
                            {.kind = name.empty() ? KeeperMove::Kind::EraseZone : KeeperMove::Kind::PaintZone,
                             .zone = name,
                             .area = isCell ? roomAround(level, {area.x, area.y}) : area,
                             .floor = floor});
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
            Habit habit = habitOf(history.simulation(), count);
            habit.orders = newOrdersAmong(design, habit.orders);
            return NewOrders{habit, withOrdersAdded(design, habit.orders)};
        },
        [this](const NewOrders& made) {
            if (made.habit.orders.empty())
                return say(made.habit.refusal.empty()
                               ? tr("There is an order for that already. Click its field to tune it.")
                               : textOf(made.habit.refusal),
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
            emit ordersWanted(-1);
        });
}

} // namespace warren
