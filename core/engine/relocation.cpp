#include "core/engine/relocation.h"

#include "core/engine/life.h"
#include "core/engine/settle.h"

namespace warren {

void relocate(Engine& engine, CreatureRef who, Point cell)
{
    Population& population = engine.populations[who.species];
    Creature& creature = engine.creatureAt(who);
    creature.facing = facingAlong(cell - creature.cell);
    leave(engine, population, who.handle, engine.cells.cellOf(creature.cell));
    arrive(engine, engine.tallies(), population, who.handle, creature, engine.cells.cellOf(cell));
    settle(engine, population);
}

void transfer(Engine& from, CreatureRef who, Engine& to, Point cell)
{
    Creature creature = from.creatureAt(who);
    const Cell left = from.cells.cellOf(creature.cell);
    creature.cell = cell;
    creature.target = kNowhere;
    Population& population = to.populations[who.species];
    const Handle arrived = addCreature(to, to.tallies(), population, bandOf(cell.y), creature);
    std::copy_n(from.valuesOf(who), population.columns, to.valuesOf({who.species, arrived}));
    removeCreature(from, from.tallies(), who, left);
}

} // namespace warren
