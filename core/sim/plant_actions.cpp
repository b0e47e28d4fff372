// Sowing, and the actions that work differently when a plant does them.
#include "core/sim/actions.h"

namespace warren {
namespace {

/// An earlier action of its turn may have dug it out or replaced it.
bool stillStands(const Batch& batch, const Turn& turn)
{
    return batch.engine.world.plants[turn.cell()] == batch.population.id;
}

Result creep(Batch& batch, const Step& step, Turn& turn)
{
    Engine& engine = batch.engine;
    const Point from = turn.cell();
    const Point cell = cellOf(step, turn);
    if (!stillStands(batch, turn) || cell == from || !suits(engine, batch.population, cell))
        return Result::Impossible;
    const Tick ripeAt = engine.world.plantRipeAt[from];
    removePlant(engine, batch.tallies, from);
    killPlant(engine, batch.tallies, cell, Cause::Replaced, batch.population.id);
    addPlant(engine, batch.tallies, batch.population.id, cell, turn.self->bornAt, ripeAt);
    turn.self->cell = cell;
    return Result::Done;
}

Result growInto(Batch& batch, const Step& step, Turn& turn)
{
    Engine& engine = batch.engine;
    const Species& next = *engine.populations[step.species].species;
    if (!stillStands(batch, turn) || next.absent || (engine.ground[turn.cell()] & next.passes) == 0)
        return Result::Impossible;
    Random random = turn.random(step);
    removePlant(engine, batch.tallies, turn.cell());
    addPlant(engine, batch.tallies, step.species, turn.cell(), engine.now,
             nextRipening(engine, next, random));
    return Result::Done;
}

Result wither(Batch& batch, const Step& step, Turn& turn)
{
    if (!stillStands(batch, turn))
        return Result::Impossible;
    killPlant(batch.engine, batch.tallies, turn.cell(), static_cast<Cause>(step.amount));
    return Result::Done;
}

} // namespace

bool sow(Batch& batch, SpeciesId plant, Point cell, const Things& replaces, Random random)
{
    Engine& engine = batch.engine;
    const Population& population = engine.populations[plant];
    if (population.species->absent || !engine.world.size().contains(cell) ||
        (engine.world.plants[cell] != kNoSpecies && !plantMatches(engine.world, replaces, cell)) ||
        !suits(engine, population, cell))
        return false;
    killPlant(engine, batch.tallies, cell, Cause::Replaced, batch.population.id);
    addPlant(engine, batch.tallies, plant, cell, engine.now,
             nextRipening(engine, *population.species, random));
    ++batch.tallies.of(Figure::Births, plant);
    return true;
}

StepFunctions plantFunctions(Op op)
{
    switch (op) {
    case Op::Move: return kFunctionsOf<creep>;
    case Op::Become: return kFunctionsOf<growInto>;
    case Op::Die: return kFunctionsOf<wither>;
    default: return {};
    }
}

} // namespace warren
