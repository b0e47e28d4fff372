#include "core/farm/orders.h"

#include "core/farm/chores.h"
#include "core/farm/zones.h"
#include "core/words/parts.h"

namespace warren {
namespace {

constexpr int kCellsToAHand = 4;

const DistanceMap& mapOf(const Engine& engine, const Errand& errand)
{
    return engine.world[kFarm].maps[errand.map];
}

const Errand* deliveryFor(const Engine& engine, const Errand& errand)
{
    return errand.delivery == kNoErrand ? nullptr : &farmOf(engine).errands[errand.delivery];
}

/// How many more times it may be done before its `above` or `below` stops it.
std::int64_t quotaOf(const Errand& errand)
{
    if (!errand.counted || errand.task.chore == Chore::Drop)
        return INT32_MAX;
    return takes(errand.task.chore) ? errand.site->reading - errand.clause.range.min
                                    : errand.clause.range.max - errand.site->reading;
}

/// How many more a delivery wants than are there or on their way.
std::int64_t wantedBy(const Errand* delivery)
{
    return delivery ? delivery->clause.range.max - delivery->site->reading - delivery->site->hands
                    : INT32_MAX;
}

Refusal quotaRefusal(const Engine& engine, const Errand& errand)
{
    if (wantedBy(deliveryFor(engine, errand)) <= 0)
        return Refusal::Enough;
    return quotaOf(errand) > 0            ? Refusal::None
           : !takes(errand.task.chore)    ? Refusal::Enough
           : errand.clause.range.min == 0 ? Refusal::NothingThere
                                          : Refusal::TooFew;
}

/// An order takes only as many farmhands as it has work for, or the orders after it would never get any.
bool isStaffed(const Engine& engine, const Errand& errand)
{
    const Chore chore = errand.task.chore;
    const std::int64_t hands = errand.site->hands;
    if (errand.map < 0 || hands == 0 || chore == Chore::GoTo || chore == Chore::Drop || needsLandmark(chore))
        return false;
    const std::int64_t sources = mapOf(*engine.floors[errand.zone->floor], errand).sources;
    return hands * kCellsToAHand >= std::min(quotaOf(errand), sources) ||
           hands >= wantedBy(deliveryFor(engine, errand));
}

Refusal errandRefusal(const Engine& engine, const Errand& errand, const Labourer& worker)
{
    const Chore chore = errand.task.chore;
    const Errand* const delivery = deliveryFor(engine, errand);
    const auto isLearnt = [&](Chore one) {
        return errand.worker != farmOf(engine).plan.hand || !isLearntByHand(one) ||
               booksOf(engine).knows(one);
    };
    if (!isLearnt(chore) || (delivery && !isLearnt(Chore::Drop)))
        return Refusal::NotLearnt;
    if (!errand.zone || (delivery && !delivery->zone))
        return Refusal::NoZone;
    if (const Refusal refusal = quotaRefusal(engine, errand); refusal != Refusal::None)
        return refusal;
    if (delivery && mapOf(*engine.floors[delivery->zone->floor], *delivery).sources == 0)
        return Refusal::NoWay;
    if (chore == Chore::GoTo && isIn(errand.zone, engine, worker.self.cell))
        return Refusal::Arrived;
    if (const Refusal refusal = refusalFor(engine, errand.task, worker); refusal != Refusal::None)
        return refusal;
    return worker.kept != errand.index && isStaffed(engine, errand) ? Refusal::Staffed : Refusal::None;
}

/// The nearest work within kNearbySteps. The maps lag behind the harvest, and this does not.
std::optional<Heading> workNearby(const Engine& engine, const Errand& errand, const Labourer& worker,
                                  Sides sides)
{
    struct Reached {
        Point cell;
        Point first;
        int steps = 0;
    };
    constexpr int kSide = 2 * kNearbySteps + 1;
    const Point from = worker.self.cell;
    const Grounds passes = engine.populations[errand.worker].species->passes;
    const SpeciesId cargo = cargoOf(worker, errand.task.chore);
    const std::int32_t cutoff = mapOf(engine, errand).cutoff;
    const auto isWork = [&](Point cell) { return isWorkAt(engine, errand, cell, cargo, cutoff); };
    if (errand.task.chore != Chore::Bar && isWork(from))
        return Heading{.step = from, .work = from, .inReach = errand.index};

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
                return Heading{
                    .step = first, .work = cell, .inReach = here.steps == 0 ? errand.index : kNoErrand};
            const Classes ground = engine.cells[cell];
            if (here.steps + 1 < kNearbySteps && (ground & passes) != 0 && (ground & kOutside) == 0)
                queue[end++] = {cell, first, here.steps + 1};
        }
    }
    return {};
}

Heading downhill(const Engine& engine, const Errand& errand, Point from, Sides sides)
{
    const DistanceMap& map = mapOf(engine, errand);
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

Heading headingOnFloor(const Engine& engine, const Errand& errand, const Labourer& worker, Sides sides)
{
    const Point from = worker.self.cell;
    const Rect bounds = errand.zone->bounds;
    const Rect near{bounds.x - kNearbySteps, bounds.y - kNearbySteps, bounds.width + 2 * kNearbySteps,
                    bounds.height + 2 * kNearbySteps};
    if (needsLandmark(errand.task.chore)) {
        if (refusalAt(engine, errand.task, from) == Refusal::None)
            return {.step = from, .work = from, .inReach = errand.index};
    } else if (near.contains(from)) {
        if (const std::optional<Heading> nearby = workNearby(engine, errand, worker, sides))
            return *nearby;
    }
    return downhill(engine, errand, from, sides);
}

/// Whether the work on another floor can be reached from the stairs by which one comes to it.
bool isReachedByStairs(const Engine& engine, const Engine& there, const Errand& errand)
{
    const KindId arrival = there.world.floor > engine.world.floor ? kStairsUp : kStairsDown;
    return std::ranges::any_of(there.stairs, [&](Point cell) {
        return mapOf(there, errand).steps.valueOr(cell, 0) != 0 &&
               surfaceAt(there.world, cell).kind == arrival;
    });
}

/// That of its zone, or the nearest with a store that can be reached.
const Engine& floorOfWork(const Engine& engine, const Errand& errand, Point from)
{
    if (errand.task.chore != Chore::Haul)
        return *engine.floors[errand.zone->floor];
    if (mapOf(engine, errand).steps.valueOr(from, 0) != 0)
        return *engine.floors[engine.world.floor];
    return **std::ranges::min_element(engine.floors, {}, [&](const std::unique_ptr<Engine>& floor) {
        return std::tuple(floor.get() == &engine || !isReachedByStairs(engine, *floor, errand),
                          mapOf(*floor, errand).sources == 0,
                          std::abs(floor->world.floor - engine.world.floor));
    });
}

/// It sets out only for work that can be reached from the stairs there.
Heading headingForFloor(const Engine& engine, const Engine& there, const Errand& errand,
                        const Labourer& worker, Sides sides)
{
    const DistanceMap& map = mapOf(there, errand);
    if (map.sources == 0)
        return {map.steps.empty() ? Refusal::Surveying : Refusal::NothingThere};
    const bool isBelow = there.world.floor > engine.world.floor;
    if (!isReachedByStairs(engine, there, errand))
        return {Refusal::NoWay};
    const FarmWork& work = farmOf(engine);
    const Heading heading =
        headingOnFloor(engine, work.errands[work.trades[errand.worker].goUp + int{isBelow}], worker, sides);
    return heading.refusal == Refusal::NothingThere ? Heading{Refusal::NoWay} : heading;
}

/// What a turn on an errand would be: asking for a chore to be done, or a step towards it.
struct Outing {
    const Errand* errand = nullptr; // Null if it keeps to another.
    bool wasKept = false;
    Heading heading;
    bool asks = false;
    bool isPossible = false;
    Plan walk;
};

/// A farmhand keeps to an order for as long as it can, or two zones could pull it to and fro between them.
bool keepsToLaterOrder(const FarmWork& work, const Errand& errand, const Labourer& worker)
{
    return worker.kept > errand.index && work.errands[worker.kept].worker == errand.worker &&
           work.errands[worker.kept].plain && errand.map >= 0;
}

Outing outingOf(const Turn& turn, const Step& step)
{
    const Engine& engine = turn.engine;
    const FarmWork& work = farmOf(engine);
    const Labourer worker = workerOf(engine, turn.who(), *turn.self);
    if (keepsToLaterOrder(work, work.errands[step.amount], worker))
        return {};
    const Errand& order = work.errands[step.amount];
    const Errand& errand = legOf(engine, order, worker);
    Outing outing{&errand,
                  worker.kept != kNoErrand && (worker.kept == order.index || worker.kept == order.delivery),
                  headingOf(engine, errand, worker, shuffledSides(turn.random(step)))};
    outing.asks =
        outing.heading.inReach != kNoErrand && work.errands[outing.heading.inReach].task.chore != Chore::GoTo;
    outing.walk.aimAt(turn, turn.cells.cellOf(outing.heading.step));
    outing.isPossible =
        outing.heading.refusal == Refusal::None && (outing.asks || canWalkTo(turn, outing.walk));
    return outing;
}

} // namespace

bool canFollowOrder(const Turn& turn, const Step& step)
{
    return outingOf(turn, step).isPossible;
}

bool followOrder(Turn& turn, const Step& step)
{
    const Outing outing = outingOf(turn, step);
    if (outing.errand && outing.errand->map >= 0 && (outing.isPossible || outing.wasKept))
        keepTo(turn.engine, turn.who(), outing.isPossible ? outing.errand->index : kNoErrand);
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
    FarmWork& work = farmOf(turn.engine);
    const int asked = outing.heading.inReach;
    work.requests[turn.band].push_back(
        {turn.self->id, asked, turn.self->cell, outing.heading.step, slotOf(turn.handle)});
    if (toils(work.errands[asked].task.chore))
        waitFor(turn, std::max(0, work.plan.labour - turn.species.pace));
    return true;
}

void finishErrand(Engine& engine, const Errand& errand, CreatureRef who, Point cell)
{
    const Task& task = errand.task;
    const Labourer worker = workerOf(engine, who, engine.creatureAt(who));
    const bool isRefused = climbs(task.chore)
                               ? Point(worker.self.cell) != cell // It has been pushed off the stairs.
                               : quotaRefusal(engine, errand) != Refusal::None ||
                                     refusalFor(engine, task, worker) != Refusal::None;
    if (isRefused || !isWorkAt(engine, errand, cell, cargoOf(worker, task.chore),
                               errand.map < 0 ? kNoCutoff : mapOf(engine, errand).cutoff))
        return;
    if (const Errand* delivery = deliveryFor(engine, errand)) {
        keepTo(engine, who, delivery->index);
        ++delivery->site->hands;
    }
    doChore(engine, task, who, cell);
    errand.site->reading += takes(task.chore) ? -1 : 1;
}

bool isWorkAt(const Engine& engine, const Errand& errand, Point cell, SpeciesId cargo, std::int32_t cutoff)
{
    const Errand* const delivery = deliveryFor(engine, errand);
    return errand.zone->cells[cell] && !(delivery && isIn(delivery->zone, engine, cell)) &&
           refusalAt(engine, errand.task, cell, cargo) == Refusal::None &&
           (takeOf(errand) == Take::Any ||
            rankOf(errand, harvestAt(engine, errand.task, cell, cargo)) <= cutoff);
}

const Errand& legOf(const Engine& engine, const Errand& errand, const Labourer& worker)
{
    const Errand* const delivery = deliveryFor(engine, errand);
    const SpeciesId cargo = worker.self.carried;
    const bool delivers =
        delivery && cargo != kNoSpecies && worker.load == 0 && errand.task.things.includes(cargo);
    return farmOf(engine).errands[delivers ? errand.delivery : errand.index];
}

Heading wayTo(const Engine& engine, const Errand& errand, const Labourer& worker, Sides sides)
{
    const Engine& there = floorOfWork(engine, errand, worker.self.cell);
    return &there == &engine ? headingOnFloor(engine, errand, worker, sides)
                             : headingForFloor(engine, there, errand, worker, sides);
}

Heading headingOf(const Engine& engine, const Errand& errand, const Labourer& worker, Sides sides)
{
    if (const Refusal refusal = errandRefusal(engine, errand, worker); refusal != Refusal::None)
        return {refusal};
    if (errand.map < 0)
        return {.step = worker.self.cell, .inReach = errand.index};
    return wayTo(engine, errand, worker, sides);
}

} // namespace warren
