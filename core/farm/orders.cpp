// A chore as an action of a rule: find the work, walk there, and ask for it to be done.
#include "core/farm/work.h"
#include "core/words/parts.h"

namespace warren {
namespace {

constexpr int kCellsToAHand = 4;

/// An order takes only as many farmhands as it has work for, or the orders after it would never get any.
bool isStaffed(const Engine& engine, const Errand& errand)
{
    const Chore chore = errand.task.chore;
    if (errand.map < 0 || errand.hands == 0 || chore == Chore::GoTo || chore == Chore::Drop)
        return false;
    const bool takes = chore == Chore::Harvest || chore == Chore::Fetch;
    const std::int64_t quota =
        takes ? errand.standing - errand.clause.range.min : errand.clause.range.max - errand.standing;
    const std::int64_t work = std::min<std::int64_t>(quota, engine.world[kFarm].maps[errand.map].sources);
    return errand.hands * kCellsToAHand >= work;
}

Refusal errandRefusal(const Engine& engine, const Errand& errand, const Creature& worker, int keptErrand)
{
    const Chore chore = errand.task.chore;
    if (errand.worker == farmOf(engine).plan.hand && chore < Chore::Feed && !engine.world[kFarm].knows(chore))
        return Refusal::NotLearnt;
    if (!errand.zone)
        return Refusal::NoZone;
    if (const Refusal refusal = quotaRefusal(errand); refusal != Refusal::None)
        return refusal;
    if (chore == Chore::GoTo && errand.zone->cells[Point(worker.cell)])
        return Refusal::Arrived;
    if (const Refusal refusal = refusalFor(engine, errand.task, worker); refusal != Refusal::None)
        return refusal;
    const bool joins = keptErrand != errand.index;
    return joins && isStaffed(engine, errand) ? Refusal::Staffed : Refusal::None;
}

/// The nearest work within kNearbySteps. The maps lag behind the harvest, and this does not.
std::optional<Heading> workNearby(const Engine& engine, const Errand& errand, const Creature& worker,
                                  Sides sides)
{
    struct Reached {
        Point cell;
        Point first;
        int steps = 0;
    };
    constexpr int kSide = 2 * kNearbySteps + 1;
    const Point from = worker.cell;
    const Grounds passes = engine.populations[errand.worker].species->passes;
    const Task carrying{.chore = Chore::Drop, .species = worker.carried};
    const Task& task = errand.task.chore == Chore::Drop ? carrying : errand.task;
    const auto isWork = [&](Point cell) {
        return errand.zone->cells[cell] && refusalAt(engine, task, cell) == Refusal::None;
    };
    if (task.chore != Chore::Bar && isWork(from))
        return Heading{.step = from, .work = from, .inReach = true};

    std::array<Reached, kSide * kSide / 2 + 1> queue;
    std::array<std::uint16_t, kSide> seen{};
    queue[0] = {from};
    seen[kNearbySteps] = 1 << kNearbySteps;
    for (int next = 0, end = 1; next < end; ++next) {
        const Reached here = queue[next];
        for (const Facing side : sides) {
            const Point cell = here.cell + kSides[side];
            std::uint16_t& row = seen[cell.y - from.y + kNearbySteps];
            const auto bit = static_cast<std::uint16_t>(1 << (cell.x - from.x + kNearbySteps));
            if ((std::exchange(row, row | bit) & bit) != 0)
                continue;
            const Point first = here.steps == 0 ? cell : here.first;
            if (isWork(cell))
                return Heading{.step = first, .work = cell, .inReach = here.steps == 0};
            const Classes ground = engine.cells[cell];
            if (here.steps + 1 < kNearbySteps && (ground & passes) != 0 && (ground & kOutside) == 0)
                queue[end++] = {cell, first, here.steps + 1};
        }
    }
    return {};
}

Heading downhill(const Engine& engine, const Errand& errand, Point from, Sides sides)
{
    const DistanceMap& map = engine.world[kFarm].maps[errand.map];
    if (map.steps.empty())
        return {Refusal::Surveying};
    if (map.sources == 0)
        return {Refusal::NothingThere};
    const Grounds passes = engine.populations[errand.worker].species->passes;
    const int here = map.steps[from];
    int least = here == 0 ? INT32_MAX : here;
    Heading heading{here == 0 ? Refusal::NoWay : here <= 2 ? Refusal::NothingThere : Refusal::Surveying};
    for (const Facing side : sides) {
        const Point cell = from + kSides[side];
        const int steps = map.steps.valueOr(cell, 0);
        if (steps != 0 && steps < least && (engine.cells[cell] & passes) != 0) {
            least = steps;
            heading = {.step = cell};
        }
    }
    return heading;
}

int keptErrandOf(const Turn& turn, const Step& step)
{
    return static_cast<int>(std::clamp<Value>(turn.value(step), 0, INT32_MAX)) - 1;
}

/// A farmhand keeps to an order for as long as it can, or two zones could pull it to and fro between them.
bool keepsToLaterOrder(const Turn& turn, const Step& step)
{
    const std::vector<Errand>& errands = farmOf(turn.engine).errands;
    const int kept = keptErrandOf(turn, step);
    return kept > step.amount && kept < std::ssize(errands) && errands[kept].worker == turn.population.id &&
           errands[kept].plain && travels(errands[step.amount].task.chore);
}

/// What a turn on an errand would be: asking for the chore to be done, or a step towards it.
struct Outing {
    Heading heading;
    bool asks = false;
    bool isPossible = false;
    Plan walk;
};

Outing outingOf(const Turn& turn, const Step& step)
{
    const Errand& errand = farmOf(turn.engine).errands[step.amount];
    Outing outing{headingOf(turn.engine, errand, *turn.self, keptErrandOf(turn, step),
                            shuffledSides(turn.random(step)))};
    outing.asks = outing.heading.inReach && errand.task.chore != Chore::GoTo;
    outing.walk.aimAt(turn, turn.cells.cellOf(outing.heading.step));
    outing.isPossible =
        outing.heading.refusal == Refusal::None && (outing.asks || canWalkTo(turn, outing.walk));
    return outing;
}

} // namespace

bool canFollowOrder(const Turn& turn, const Step& step)
{
    return !keepsToLaterOrder(turn, step) && outingOf(turn, step).isPossible;
}

bool followOrder(Turn& turn, const Step& step)
{
    if (keepsToLaterOrder(turn, step))
        return false;
    FarmWork& work = farmOf(turn.engine);
    const Chore chore = work.errands[step.amount].task.chore;
    const Outing outing = outingOf(turn, step);
    if (travels(chore) && (outing.isPossible || keptErrandOf(turn, step) == step.amount))
        turn.value(step) = outing.isPossible ? step.amount + 1 : 0;
    if (!outing.isPossible)
        return false;
    if (!turn.species.rules[step.rule->index].target) { // For onlookers.
        turn.target = turn.cells.cellOf(outing.heading.work.value_or(kNowhere));
        turn.quarry = {};
    }
    if (!outing.asks) {
        walkTo(turn, step, outing.walk);
        return true;
    }
    work.requests[turn.band].push_back(
        {turn.self->id, step.amount, turn.self->cell, outing.heading.step, slotOf(turn.handle)});
    if (chore == Chore::Harvest || chore == Chore::Sow)
        waitFor(turn, std::max(0, work.plan.labour - turn.species.pace));
    return true;
}

Refusal quotaRefusal(const Errand& errand)
{
    if (!errand.counted)
        return Refusal::None;
    const Range quota = errand.clause.range;
    if (errand.task.chore != Chore::Harvest && errand.task.chore != Chore::Fetch)
        return errand.standing < quota.max ? Refusal::None : Refusal::Enough;
    return errand.standing > quota.min ? Refusal::None
           : quota.min == 0            ? Refusal::NothingThere
                                       : Refusal::TooFew;
}

Heading headingOf(const Engine& engine, const Errand& errand, const Creature& worker, int keptErrand,
                  Sides sides)
{
    if (const Refusal refusal = errandRefusal(engine, errand, worker, keptErrand); refusal != Refusal::None)
        return {refusal};
    const Point from = worker.cell;
    if (!travels(errand.task.chore))
        return {.step = from, .inReach = true};
    const Rect bounds = errand.zone->bounds;
    const Rect near{bounds.x - kNearbySteps, bounds.y - kNearbySteps, bounds.width + 2 * kNearbySteps,
                    bounds.height + 2 * kNearbySteps};
    if (near.contains(from))
        if (const std::optional<Heading> nearby = workNearby(engine, errand, worker, sides))
            return *nearby;
    return downhill(engine, errand, from, sides);
}

} // namespace warren
