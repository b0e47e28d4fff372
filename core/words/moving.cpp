// The actions that move, turn and hide a creature.
#include "core/words/parts.h"

namespace warren {
namespace {

/// `turn`'s choices. The first three are quarter turns clockwise.
enum class Turning { Right = 1, Back, Left, Side, Any, Target };

void stepTo(Turn& turn, Cell cell, Point point)
{
    const Cell from = std::exchange(turn.cell, cell);
    turn.self->set(Creature::Hidden, false);
    const bool isListed = turn.isListed;
    setCell(turn.tally, turn.handle, *turn.self, point);
    if (isListed) {
        leave(turn.engine, turn.population, turn.handle, from);
        enter(turn.engine, turn.population, turn.handle, cell);
    }
}

/// The solid creature on a cell, if this one may change places with it.
[[gnu::noinline]] CreatureRef swapPartner(const Turn& turn, Cell cell)
{
    for (const SpeciesId species : turn.species.swapsWith.fauna) {
        const Population& others = turn.engine.populations[species];
        const Handle other = others.solid ? others.occupancy.first(cell) : Handle::None;
        if (other == Handle::None)
            continue;
        // One that has left its band stays put, or pushes could carry it to where another thread works.
        const bool mayBePushed = cell != turn.cell && bandOf(other) == bandOf(turn.cells.pointOf(cell).y) &&
                                 (turn.cells[turn.cell] & others.room.room) != 0;
        return mayBePushed ? CreatureRef{species, other} : CreatureRef{};
    }
    return {};
}

[[gnu::noinline]] void swapWith(Turn& turn, CreatureRef partner, Cell cell)
{
    Engine& engine = turn.engine;
    Population& others = engine.populations[partner.species];
    const Cell from = turn.cell;
    leave(engine, others, partner.handle, cell);
    stepTo(turn, cell, turn.cells.pointOf(cell));
    arrive(engine, turn.tallies, others, partner.handle, engine.creatureAt(partner), from);
}

bool canMove(const Turn& turn, const Step& /*step*/, Plan& plan)
{
    return canWalkTo(turn, plan);
}

void goTo(Turn& turn, const Plan& plan)
{
    if (plan.creature)
        swapWith(turn, plan.creature, plan.cell);
    else
        stepTo(turn, plan.cell, plan.point);
}

void move(Turn& turn, const Step& /*step*/, const Plan& plan)
{
    if (plan.aim == Aim::Kind::Target)
        walkTo(turn, plan);
    else
        goTo(turn, plan);
}

/// Most moves are into a free cell, which takes no further call and so saves no registers.
template <Aim::Kind aim, bool isListed = false>
[[gnu::flatten, gnu::noinline]] void runMove(Turn& turn, const Step& step)
{
    if (turn.isListed != isListed)
        return runMove<aim, !isListed>(turn, step);
    const Plan plan = planOf(turn, step, aim);
    if (!turn.population.room.matches(turn.cells[plan.cell]))
        return runStep<perform<canMove, move, aim>>(turn, step);
    move(turn, step, plan);
    runNext(turn, step);
}

bool canCreep(const Turn& turn, const Step& step, Plan& plan)
{
    return stillStands(turn, step, plan) && plan.cell != turn.cell &&
           suits(turn.engine, turn.population, plan.cell);
}

void creep(Turn& turn, const Step& /*step*/, const Plan& plan)
{
    Engine& engine = turn.engine;
    const Point to = plan.point;
    const Tick ripeAt = (*engine.plantRipeAt)[turn.self->cell];
    removePlant(engine, turn.tallies, turn.self->cell);
    killPlant(engine, turn.tallies, to, Cause::Replaced, turn.population.id);
    addPlant(engine, turn.tallies, turn.population.id, to, turn.self->bornAt, ripeAt);
    turn.self->cell = to;
    turn.cell = plan.cell;
}

void turnRound(Turn& turn, const Step& step, const Plan& /*plan*/)
{
    Facing& facing = turn.self->facing;
    switch (static_cast<Turning>(step.amount)) {
    case Turning::Side: facing = turned(facing, 1 + 2 * turn.random(step).below(2)); break;
    case Turning::Any: facing = turned(facing, turn.random(step).below(4)); break;
    case Turning::Target: facing = facingAlong(turn.cells.pointOf(turn.target) - turn.self->cell); break;
    default: facing = turned(facing, turn.mirror != 0 ? -step.amount : step.amount);
    }
}

/// Chooses the free side that most raises `sign` times the squared distance to the target.
template <int sign>
bool canStepAlong(const Turn& turn, const Step& step, Plan& plan)
{
    const Point away = Point(turn.self->cell) - turn.cells.pointOf(turn.target);
    const unsigned free = turn.cells.sidesMatching(turn.cell, turn.population.room);
    const int first = turn.random(step).below(4);
    int best = 0;
    for (int tried = 0; tried < 4; ++tried) {
        const Facing side = turned(first, tried);
        const int gain = static_cast<int>(free >> side & 1) * sign *
                         (1 + 2 * (away.x * kSides[side].x + away.y * kSides[side].y));
        plan.side = gain > best ? side : plan.side;
        best = std::max(best, gain);
    }
    return best > 0;
}

void stepAlong(Turn& turn, const Step& /*step*/, const Plan& plan)
{
    turn.self->facing = plan.side;
    stepTo(turn, turn.cells.beside(turn.cell, plan.side), Point(turn.self->cell) + kSides[plan.side]);
}

void hide(Turn& turn, const Step& step, const Plan& /*plan*/)
{
    turn.self->set(Creature::Hidden, step.flag);
}

void needsTarget(Clause& clause, const Node& /*node*/, const Design& /*design*/)
{
    clause.needsTarget = true;
}

} // namespace

bool canWalkTo(const Turn& turn, Plan& plan)
{
    const Classes word = turn.cells[plan.cell];
    if (turn.population.room.matches(word))
        return true;
    if ((word & kTaken) != 0 && (word & turn.population.room.room) != 0)
        plan.creature = swapPartner(turn, plan.cell);
    return static_cast<bool>(plan.creature);
}

void walkTo(Turn& turn, const Plan& plan)
{
    turn.self->facing = facingAlong(plan.point - turn.self->cell);
    goTo(turn, plan);
}

std::vector<Word> movingWords()
{
    return {
        {{"move[ {move}]",
          {cellKey(
              "move",
              "Moves to this cell, or the target, or ahead. It turns towards a target, and stops hiding.")}},
         {.writes = Access::Self,
          .home = Home::Ahead,
          .motion = Motion::ToCell,
          .radius = [](const Clause& clause,
                       const Design& design) { return habitatReachOf(design, clause.owner); },
          .action = {.run = runMove<Aim::Kind::Offset>,
                     .can = canDo<canMove>,
                     .runAtTarget = runMove<Aim::Kind::Target>},
          .plantAction = kAction<canCreep, creep>}},
        {{"turn {turn}",
          {creatureKey("turn", Type::Choice, "Turns. side is left or right at random, and any is any facing.")
               .oneOf({"right", "back", "left", "side", "any", "target"})
               .needed("side")}},
         {.writes = Access::Self,
          .motion = Motion::Turn,
          .finish =
              [](Clause& clause, const Node&, const Design&) {
                  clause.needsTarget = clause.amount == static_cast<int>(Turning::Target);
              },
          .action = kAction<always, turnRound>}},
        {{"approach it",
          {creatureKey("approach", Type::Nothing, "Takes the step that brings it nearest to the target.")}},
         {.writes = Access::Self,
          .motion = Motion::Step,
          .finish = needsTarget,
          .action = kAction<canStepAlong<-1>, stepAlong>}},
        {{"flee from it",
          {creatureKey("flee", Type::Nothing, "Takes the step that brings it farthest from the target.")}},
         {.writes = Access::Self,
          .motion = Motion::Step,
          .finish = needsTarget,
          .action = kAction<canStepAlong<1>, stepAlong>}},
        {{"hide[ no longer{hide}]",
          {creatureKey("hide", Type::Flag, "Hides from sight until it moves. With false, it comes out.")
               .orElse("true")}},
         {.writes = Access::Self, .action = kAction<always, hide>}},
    };
}

} // namespace warren
