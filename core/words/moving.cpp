// The actions that move, turn and hide a creature.
#include "core/words/parts.h"

namespace warren {
namespace {

/// `turn`'s choices. The first three are quarter turns clockwise.
enum class Turning { Right = 1, Back, Left, Side, Any, Target };

/// What has to follow a creature from cell to cell.
enum class Footing { Unlisted, Listed, Solid };

template <Footing footing>
void stepTo(Turn& turn, Cell cell, Point point)
{
    const Cell from = std::exchange(turn.cell, cell);
    turn.self->set(Creature::Hidden, false);
    setCell(turn.tally, turn.handle, *turn.self, point);
    if (footing == Footing::Solid)
        moveSolid(turn.cells, turn.population, turn.handle, from, cell);
    if (footing == Footing::Listed) {
        unlistOne(turn.engine, turn.population, turn.handle, from);
        list(turn.engine, turn.population, turn.handle, cell);
        show(turn.population, cell);
    }
}

Footing footingOf(const Turn& turn)
{
    return turn.population.solid ? Footing::Solid : turn.isListed ? Footing::Listed : Footing::Unlisted;
}

void stepTo(Turn& turn, Cell cell, Point point)
{
    switch (footingOf(turn)) {
    case Footing::Unlisted: return stepTo<Footing::Unlisted>(turn, cell, point);
    case Footing::Listed: return stepTo<Footing::Listed>(turn, cell, point);
    case Footing::Solid: return stepTo<Footing::Solid>(turn, cell, point);
    }
}

/// The solid creature on a cell, if this one may change places with it.
[[gnu::noinline]] CreatureRef swapPartner(const Turn& turn, Cell cell)
{
    for (const SpeciesId species : turn.species.swapsWith.fauna) {
        const Population& others = turn.engine.populations[species];
        const Handle other = others.solid ? turn.engine.firstOn(others, cell) : Handle::None;
        if (other == Handle::None)
            continue;
        const bool mayBePushed =
            cell != turn.cell && (turn.cells[turn.cell] & others.room.room) != 0 &&
            turn.species.swapsWith.matchesIn(species, turn.engine.creatureAt({species, other}).state);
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
    if (!turn.cut || &others != &turn.population || engine.creatureAt(partner).dueAt > engine.now)
        return;
    // One that is pushed to where its turn could meet another thread's takes it after all the bands.
    std::uint8_t& band = others.actsIn[bandOf(partner.handle)][slotOf(partner.handle)];
    if (band != kAfterAllBands && !turn.cut->mayActAt(band, engine.creatureAt(partner).cell.y)) {
        band = kAfterAllBands;
        engine.bandRooms[turn.band].putOff.push_back(static_cast<std::uint32_t>(partner.handle));
    }
}

bool canMove(const Turn& turn, const Step& /*step*/, Plan& plan)
{
    return canWalkTo(turn, plan);
}

/// The facing that looks most nearly at a cell, or either of two that do.
Facing facingTowards(const Turn& turn, const Step& step, Point cell)
{
    Point apart = cell - turn.self->cell;
    if (apart.x == apart.y || apart.x == -apart.y) [[unlikely]] {
        if (apart.x == 0)
            return turn.self->facing;
        apart = scaled(turn.draw(step.salt * step.salt), 2) == 0 ? Point{apart.x, 0} : Point{0, apart.y};
    }
    return facingAlong(apart);
}

void goTo(Turn& turn, const Plan& plan)
{
    if (plan.creature)
        swapWith(turn, plan.creature, plan.cell);
    else
        stepTo(turn, plan.cell, plan.point);
}

void move(Turn& turn, const Step& step, const Plan& plan)
{
    if (plan.aim == Aim::Kind::Target)
        walkTo(turn, step, plan);
    else
        goTo(turn, plan);
}

/// Most moves are into a free cell, which takes no further call and so saves no registers. FreeSide stands
/// for a target whose side is known.
template <Aim::Kind aim, Footing footing = Footing::Unlisted>
[[gnu::flatten, gnu::noinline]] void runMove(Turn& turn, const Step& step)
{
    constexpr bool kKnowsSide = aim == Aim::Kind::FreeSide;
    if (footing == Footing::Unlisted && turn.isListed)
        return runMove<aim, Footing::Listed>(turn, step);
    const Plan plan = kKnowsSide ? Plan{aim, turn.target, Point(turn.self->cell) + kSides[turn.side]}
                                 : planOf(turn, step, aim);
    if (!turn.room.matchesRoom(turn.cells[plan.cell])) [[unlikely]]
        return runStep<perform<canMove, move, kKnowsSide ? Aim::Kind::Target : aim>>(turn, step);
    if (aim != Aim::Kind::Offset)
        turn.self->facing = kKnowsSide ? turn.side : facingTowards(turn, step, plan.point);
    stepTo<footing>(turn, plan.cell, plan.point);
    runNext(turn, step);
}

template <Aim::Kind aim>
StepFunction moveFor(const Population& population)
{
    return population.solid ? runMove<aim, Footing::Solid> : runMove<aim>;
}

void prepareMove(Step& step, Compiler& compiler)
{
    const Rule& rule = *compiler.rule();
    const Population& population = compiler.population();
    if (population.isPlant())
        return;
    const bool knowsSide = step.clause == rule.actions.data() && rule.target &&
                           rule.target->word->picksSide && !rule.target->flag;
    step.run = step.aim != Aim::Kind::Target ? moveFor<Aim::Kind::Offset>(population)
               : knowsSide                   ? moveFor<Aim::Kind::FreeSide>(population)
                                             : moveFor<Aim::Kind::Target>(population);
}

bool canCreep(const Turn& turn, const Step& step, Plan& plan)
{
    return stillStands(turn, step, plan) && plan.cell != turn.cell &&
           suits(turn.engine, turn.population, plan.cell, true);
}

void creep(Turn& turn, const Step& /*step*/, const Plan& plan)
{
    Engine& engine = turn.engine;
    const Point to = plan.point;
    const Tick ripeAt = (*engine.plantRipeAt)[turn.self->cell];
    const std::uint16_t phase = phaseOfPlant(engine, turn.self->cell);
    const Lineage lineage(Lineage::Way::Itself, turn, turn.population);
    removePlant(engine, turn.tallies, turn.self->cell);
    killPlant(engine, turn.tallies, to, Cause::Replaced, turn.population.id);
    Random random(turn.key);
    furnishPlant(engine, turn.population, to, turn.self->bornAt, lineage, random);
    addPlant(engine, turn.tallies, turn.population.id, to, turn.self->bornAt, ripeAt, phase);
    engine.crept[to] = engine.now;
    turn.self->cell = to;
    turn.cell = plan.cell;
}

void turnRound(Turn& turn, const Step& step, const Plan& /*plan*/)
{
    Facing& facing = turn.self->facing;
    switch (static_cast<Turning>(step.amount)) {
    case Turning::Side: facing = turned(facing, 1 + 2 * turn.random(step).below(2)); break;
    case Turning::Any: facing = turned(facing, turn.random(step).below(4)); break;
    case Turning::Target: facing = facingTowards(turn, step, turn.cells.pointOf(turn.target)); break;
    default: facing = turned(facing, turn.mirror != 0 ? -step.amount : step.amount);
    }
}

/// Chooses among the free sides that most raise `sign` times the squared distance to the target.
template <int sign>
bool canStepAlong(const Turn& turn, const Step& step, Plan& plan)
{
    const Point away = Point(turn.self->cell) - turn.cells.pointOf(turn.target);
    const unsigned free = turn.cells.sidesMatching(turn.cell, turn.room);
    std::array<int, 4> gains{};
    for (Facing side = 0; side < 4; ++side)
        gains[side] = static_cast<int>(free >> side & 1) * sign *
                      (1 + 2 * (away.x * kSides[side].x + away.y * kSides[side].y));
    const int best = std::max(std::max(gains[0], gains[1]), std::max(gains[2], gains[3]));
    unsigned sides = 0;
    for (Facing side = 0; side < 4; ++side)
        sides |= unsigned{gains[side] == best} << side;
    plan.side = randomSide(sides, turn.draw(step.salt));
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
    if (!step.flag)
        show(turn.population, turn.cell);
}

void needsTarget(Clause& clause, const Node& /*node*/, const Design& /*design*/)
{
    clause.needsTarget = true;
}

} // namespace

bool canWalkTo(const Turn& turn, Plan& plan)
{
    const Classes word = turn.cells[plan.cell];
    if (turn.room.matches(word))
        return true;
    if ((word & kTaken) != 0 && (word & turn.room.room) != 0)
        plan.creature = swapPartner(turn, plan.cell);
    return static_cast<bool>(plan.creature);
}

void walkTo(Turn& turn, const Step& step, const Plan& plan)
{
    turn.self->facing = facingTowards(turn, step, plan.point);
    goTo(turn, plan);
}

std::vector<Word> movingWords()
{
    return {
        {{"move [back{move=back}|forward{move=ahead}|{move}|there{aimed}|forward]",
          {cellKey("move", "Moves to another cell. That is this one, or the target, or ahead. It turns "
                           "towards a target, and stops "
                           "hiding. A plant needs its habitat there, and takes the place of any other.")}},
         {.writes = Access::Self,
          .home = Home::Ahead,
          .motion = Motion::ToCell,
          .radius = [](const Clause& clause,
                       const Design& design) { return habitatReachOf(design, clause.owner); },
          .plantState = &kPlantPhases,
          .prepare = prepareMove,
          .action = kAction<canMove, move>,
          .plantAction = kAction<canCreep, creep>}},
        {{"turn [around{turn=back}|left or right at random{turn=side}|any way at random{turn=any}|to face "
          "it{turn=target}|{turn}]",
          {creatureKey("turn", Type::Choice,
                       "Turns to face another way. side is left or right at random, and any is any facing.")
               .oneOf({"right", "back", "left", "side", "any", "target"})
               .needed("side")}},
         {.writes = Access::Self,
          .motion = Motion::Turn,
          .finish =
              [](Clause& clause, const Node&, const Design&) {
                  clause.needsTarget = clause.amount == static_cast<int>(Turning::Target);
              },
          .action = kAction<always, turnRound>}},
        {{"step towards it",
          {creatureKey("approach", Type::Nothing,
                       "Walks towards the target, or chases it. It takes the free step that brings it "
                       "nearest. Impossible if none brings "
                       "it nearer.")}},
         {.writes = Access::Self,
          .motion = Motion::Step,
          .finish = needsTarget,
          .action = kAction<canStepAlong<-1>, stepAlong>}},
        {{"flee from it",
          {creatureKey(
              "flee", Type::Nothing,
              "Runs away from the target. It takes the free step that brings it farthest. Impossible if none "
              "takes it farther.")}},
         {.writes = Access::Self,
          .motion = Motion::Step,
          .finish = needsTarget,
          .action = kAction<canStepAlong<1>, stepAlong>}},
        {{"[come out of hiding{hide}|hide]",
          {creatureKey("hide", Type::Flag, "Hides from sight until it moves. With false, it comes out.")
               .orElse("true")}},
         {.writes = Access::Self | Access::Sight, .action = kAction<always, hide>}},
    };
}

} // namespace warren
