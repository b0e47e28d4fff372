// A chore as an action of a rule: find the work, walk there, and ask for it to be done.
#include "core/sim/farm.h"
#include "core/sim/farm_work.h"

namespace warren {
namespace {

constexpr int kErrandShift = 3; // Of Creature::Errand.
constexpr int kMostKept = Creature::Errand >> kErrandShift;
constexpr int kCellsToAHand = 4;

/// An order takes only as many farmhands as it has work for, or the orders after it would never get any.
bool isStaffed(const Engine& engine, const Errand& errand)
{
    const Chore chore = errand.task.chore;
    if (errand.field < 0 || errand.crew == 0 || chore == Chore::GoTo || chore == Chore::Drop)
        return false;
    const bool takes = chore == Chore::Harvest || chore == Chore::Fetch;
    const std::int64_t quota =
        takes ? errand.standing - errand.clause.range.min : errand.clause.range.max - errand.standing;
    const std::int64_t work = std::min<std::int64_t>(quota, engine.world.farm.fields[errand.field].sources);
    return errand.crew * kCellsToAHand >= work;
}

Refusal errandRefusal(const Engine& engine, const Errand& errand, const Creature& worker)
{
    const Chore chore = errand.task.chore;
    if (errand.worker == engine.farm->plan.hand && chore < Chore::Feed && !engine.world.farm.knows(chore))
        return Refusal::NotLearnt;
    if (!errand.zone)
        return Refusal::NoZone;
    if (const Refusal refusal = quotaRefusal(errand); refusal != Refusal::None)
        return refusal;
    if (chore == Chore::GoTo && errand.zone->cells[worker.cell])
        return Refusal::Arrived;
    if (const Refusal refusal = refusalFor(engine, errand.task, worker); refusal != Refusal::None)
        return refusal;
    const bool joins = errandOf(worker) != errand.index;
    return joins && isStaffed(engine, errand) ? Refusal::Staffed : Refusal::None;
}

/// The nearest work within kNearbySteps. The fields lag behind the harvest, and this does not.
std::optional<Heading> workNearby(const Engine& engine, const Errand& errand, const Creature& worker,
                                  Facing firstSide)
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
        for (int turn = 0; turn < 4; ++turn) {
            const Point cell = here.cell + kSides[turned(firstSide, turn)];
            std::uint16_t& row = seen[cell.y - from.y + kNearbySteps];
            const auto bit = static_cast<std::uint16_t>(1 << (cell.x - from.x + kNearbySteps));
            if ((std::exchange(row, row | bit) & bit) != 0)
                continue;
            const Point first = here.steps == 0 ? cell : here.first;
            if (isWork(cell))
                return Heading{.step = first, .work = cell, .inReach = here.steps == 0};
            const Grounds ground = engine.ground[cell];
            if (here.steps + 1 < kNearbySteps && (ground & passes) != 0 && (ground & kOutside) == 0)
                queue[end++] = {cell, first, here.steps + 1};
        }
    }
    return {};
}

Heading downhill(const Engine& engine, const Errand& errand, Point from, Facing firstSide)
{
    const DistanceField& field = engine.world.farm.fields[errand.field];
    if (field.steps.empty())
        return {Refusal::Surveying};
    if (field.sources == 0)
        return {Refusal::NothingThere};
    const Grounds passes = engine.populations[errand.worker].species->passes;
    const int here = field.steps[from];
    int least = here == 0 ? INT32_MAX : here;
    Heading heading{here == 0 ? Refusal::NoWay : here <= 2 ? Refusal::NothingThere : Refusal::Surveying};
    for (int turn = 0; turn < 4; ++turn) {
        const Point cell = from + kSides[turned(firstSide, turn)];
        const int steps = field.steps.valueOr(cell, 0);
        if (steps != 0 && steps < least && (engine.ground[cell] & passes) != 0) {
            least = steps;
            heading = {.step = cell};
        }
    }
    return heading;
}

void keepTo(Creature& worker, int errand)
{
    const int number = errand < kMostKept ? errand + 1 : 0;
    worker.flags = static_cast<std::uint8_t>((worker.flags & ~Creature::Errand) | number << kErrandShift);
}

/// A farmhand keeps to an order for as long as it can, or two zones could pull it to and fro between them.
bool keepsToLaterOrder(const Batch& batch, const Creature& worker, int errand)
{
    const std::vector<Errand>& errands = batch.engine.farm->errands;
    const int kept = errandOf(worker);
    return kept > errand && kept < std::ssize(errands) && errands[kept].worker == batch.population.id &&
           errands[kept].plain && travels(errands[errand].task.chore);
}

bool walk(Batch& batch, Turn& turn, Point cell)
{
    static const Step kToTarget{.op = Op::Move, .aim = Aim::Target};
    const Point target = std::exchange(turn.target, cell);
    const bool moved = movementFunctions(Op::Move, false).alone(batch, kToTarget, turn) == Result::Done;
    turn.target = target;
    return moved;
}

Result follow(Batch& batch, const Step& step, Turn& turn)
{
    FarmWork& work = *batch.engine.farm;
    const Errand& errand = work.errands[step.mark];
    const Chore chore = errand.task.chore;
    Creature& self = *turn.self;
    if (keepsToLaterOrder(batch, self, step.mark))
        return Result::Impossible;
    const Heading heading =
        headingOf(batch.engine, errand, self, static_cast<Facing>(turn.random(step).below(4)));
    const bool asks = heading.inReach && chore != Chore::GoTo;
    const bool possible = heading.refusal == Refusal::None && (asks || walk(batch, turn, heading.step));
    if (travels(chore) && (possible || errandOf(self) == step.mark))
        keepTo(self, possible ? step.mark : kMostKept);
    if (!possible)
        return Result::Impossible;
    turn.target = heading.work.value_or(kNowhere);
    turn.quarry = {};
    if (asks)
        work.requests[batch.band].push_back(
            {self.id, step.mark, self.cell, heading.step,
             static_cast<std::size_t>(&self - batch.engine.world.herds[errand.worker][batch.band].data())});
    if (asks && (chore == Chore::Harvest || chore == Chore::Sow))
        turn.waits = std::min(turn.waits + std::max(0, work.plan.labour - batch.species.pace), kMaxDuration);
    return Result::Done;
}

} // namespace

int errandOf(const Creature& worker)
{
    return (worker.flags >> kErrandShift) - 1;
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

Heading headingOf(const Engine& engine, const Errand& errand, const Creature& worker, Facing firstSide)
{
    if (const Refusal refusal = errandRefusal(engine, errand, worker); refusal != Refusal::None)
        return {refusal};
    const Point from = worker.cell;
    if (!travels(errand.task.chore))
        return {.step = from, .inReach = true};
    const Rect bounds = errand.zone->bounds;
    const Rect near{bounds.x - kNearbySteps, bounds.y - kNearbySteps, bounds.width + 2 * kNearbySteps,
                    bounds.height + 2 * kNearbySteps};
    if (near.contains(from))
        if (const std::optional<Heading> nearby = workNearby(engine, errand, worker, firstSide))
            return *nearby;
    return downhill(engine, errand, from, firstSide);
}

StepFunctions choreFunctions()
{
    return kFunctionsOf<follow>;
}

} // namespace warren
