// The actions that move, turn and hide a creature.
#include "core/sim/actions.h"
#include "core/sim/targets.h"

namespace warren {
namespace {

/// `unnoticed` is Program's.
template <bool unnoticed = false>
void stepTo(Batch& batch, Turn& turn, Point cell)
{
    if constexpr (!unnoticed) {
        leave(batch.engine, batch.population, turn.handle, turn.cell());
        enter(batch.engine, batch.population, turn.handle, cell);
    }
    turn.self->cell = cell;
    turn.self->set(Creature::Hidden, false);
}

[[gnu::noinline]] bool swapInto(Batch& batch, Turn& turn, Point cell)
{
    Engine& engine = batch.engine;
    const Point from = turn.cell();
    if (!batch.species.solid || (engine.ground[cell] & batch.species.passes) == 0 ||
        !engine.world.size().contains(cell))
        return false;
    for (const SpeciesId species : batch.species.swapsWith.fauna) {
        Population& others = engine.populations[species];
        const Handle other = others.species->solid ? others.occupancy.first(cell) : Handle::None;
        if (other == Handle::None)
            continue;
        // One that has left its band stays put, or pushes could carry it to where another thread works.
        if (cell == from || bandOf(other) != bandOf(cell.y) ||
            (engine.ground[from] & others.species->passes) == 0)
            return false;
        leave(engine, others, other, cell);
        stepTo(batch, turn, cell);
        enter(engine, others, other, from);
        engine.creatureAt(species, other).cell = from;
        if (bandOf(from.y) != bandOf(other))
            batch.tallies.strayed.set(species);
        return true;
    }
    return false;
}

template <bool unnoticed>
[[gnu::flatten]] Result move(Batch& batch, const Step& step, Turn& turn)
{
    const Point from = turn.cell();
    const Point cell = cellOf(step, turn);
    if (hasRoomFor(batch.engine, batch.species, cell))
        stepTo<unnoticed>(batch, turn, cell);
    else if (unnoticed || !swapInto(batch, turn, cell))
        return Result::Impossible;
    if (step.aim == Aim::Target)
        turn.self->facing = facingAlong(cell - from);
    return Result::Done;
}

Result stroll(Batch& batch, const Step& step, Turn& turn)
{
    Creature& self = *turn.self;
    const unsigned sides = plainSides(batch.engine.ground, step, self.cell);
    if (sides == 0)
        return Result::Impossible;
    const Facing side = randomSide(sides, turn.draw(step.salt));
    turn.target = self.cell = self.cell.beside(side);
    turn.quarry.species = kNoSpecies;
    self.facing = side;
    self.set(Creature::Hidden, false);
    return Result::Done;
}

Result turnRound(Batch& /*batch*/, const Step& step, Turn& turn)
{
    Facing& facing = turn.self->facing;
    switch (static_cast<Turning>(step.amount)) {
    case Turning::Side: facing = turned(facing, 1 + 2 * turn.random(step).below(2)); break;
    case Turning::Any: facing = turned(facing, turn.random(step).below(4)); break;
    case Turning::Target: facing = facingAlong(Point(turn.target) - turn.cell()); break;
    default: facing = turned(facing, turn.mirror != 0 ? -step.amount : step.amount);
    }
    return Result::Done;
}

/// Steps to the free neighbour that most raises `sign` times the squared distance to the target.
template <int sign>
Result stepAlong(Batch& batch, const Step& step, Turn& turn)
{
    const auto score = [&](Point cell) {
        const Point apart = cell - turn.target;
        return sign * (apart.x * apart.x + apart.y * apart.y);
    };
    const int first = turn.random(step).below(4);
    int best = score(turn.cell());
    std::optional<Facing> way;
    for (int tried = 0; tried < 4; ++tried) {
        const Facing side = turned(first, tried);
        const Point cell = turn.cell() + kSides[side];
        if (score(cell) > best && hasRoomFor(batch.engine, batch.species, cell)) {
            best = score(cell);
            way = side;
        }
    }
    if (!way)
        return Result::Impossible;
    stepTo(batch, turn, turn.cell() + kSides[*way]);
    turn.self->facing = *way;
    return Result::Done;
}

Result hide(Batch& /*batch*/, const Step& step, Turn& turn)
{
    turn.self->set(Creature::Hidden, step.flag);
    return Result::Done;
}

} // namespace

StepFunctions strollFunctions()
{
    return kFunctionsOf<stroll>;
}

StepFunctions movementFunctions(Op op, bool unnoticed)
{
    switch (op) {
    case Op::Move: return unnoticed ? kFunctionsOf<move<true>> : kFunctionsOf<move<false>>;
    case Op::Turn: return kFunctionsOf<turnRound>;
    case Op::Approach: return kFunctionsOf<stepAlong<-1>>;
    case Op::Flee: return kFunctionsOf<stepAlong<1>>;
    case Op::Hide: return kFunctionsOf<hide>;
    default: return {};
    }
}

} // namespace warren
