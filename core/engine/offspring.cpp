#include "core/engine/offspring.h"

#include "core/engine/turn.h"

namespace warren {
namespace {

/// From `-most` to `most`.
Number drawWithin(Number most, Random& random)
{
    return most == 0 ? 0
                     : static_cast<Number>((WideNumber{2} * most + 1) * (random.next() >> 1) >> 63) - most;
}

Value valueWithId(const Population& population, const Value* values, std::span<const int> ids, int id)
{
    const std::size_t column = std::ranges::find(ids, id) - ids.begin();
    return column < population.columns ? values[column] : kNoTrait;
}

/// Returns the columns that it has kept from the lineage.
std::bitset<kMaxColumns + 1> inherit(const Population& heir, Value* values, const Lineage& lineage,
                                     Random& random)
{
    using enum Lineage::Way;
    std::bitset<kMaxColumns + 1> kept;
    for (std::size_t index = 0; index < heir.columns; ++index) {
        const Column& column = heir.species->columns[index];
        const bool isCarried = lineage.way == Seed || lineage.way == Cargo;
        const Value theirs =
            lineage.way == Itself || (lineage.way != None && column.heredity)
                ? valueWithId(*lineage.population, lineage.values.data(), lineage.population->columnIds,
                              isCarried ? heir.cargoIds[index] : heir.columnIds[index])
                : kNoTrait;
        kept[index] = theirs != kNoTrait;
        if (!kept[index] && !column.isTick)
            values[index] = firstValue(column, random);
        else if (kept[index] && column.heredity && (lineage.way == Birth || lineage.way == Seed) &&
                 random.happens(column.heredity->chance))
            values[index] = withinLimits(column, sumOf(theirs, drawWithin(column.heredity->by, random)));
        else if (kept[index])
            values[index] = withinLimits(column, theirs);
    }
    return kept;
}

void setNumbers(const Turn& turn, const Lineage& lineage, Random& random)
{
    Value* const values = turn.values();
    const auto kept = inherit(turn.population, values, lineage, random);
    for (std::size_t column = 0; const FormulaPtr& start : turn.population.program.startingValues) {
        if (start && !kept[column])
            values[column] = start->of(turn, turn.subject());
        ++column;
    }
}

} // namespace

Lineage::Lineage(Way givenWay, const Turn& turn, const Population& heir)
    : way(heir.columns == 0 && givenWay != Way::Itself ? Way::None : givenWay), population(&turn.population),
      state(givenWay == Way::Itself ? turn.self->state : 0)
{
    if (heir.columns > 0 && turn.population.columns > 0)
        std::copy_n(turn.values(), turn.population.columns, values.begin());
}

Value firstValue(const Column& column, Random& random)
{
    return column.heredity
               ? withinLimits(column, sumOf(column.start, drawWithin(column.heredity->varies, random)))
               : column.start;
}

Value withinLimits(const Column& column, Value value)
{
    return column.heredity ? std::clamp(value, column.heredity->min, column.heredity->max) : value;
}

void furnish(Engine& engine, CreatureRef who, const Lineage& lineage, bool hasEnergy, Random& random)
{
    Creature& creature = engine.creatureAt(who);
    const Turn turn = Turn::ofOnlooker(engine, who.species, creature, who.handle);
    setNumbers(turn, lineage, random);
    const Program& program = turn.population.program;
    if (hasEnergy || (!program.vital(Vital::StartMin) && !program.vital(Vital::StartMax)))
        return;
    const auto end = [&](Vital vital, Energy constant) {
        return program.vital(vital) ? program.vital(vital)->wholeOf(turn, turn.subject()) : constant;
    };
    const Energy most = end(Vital::StartMax, turn.species.startEnergy.max);
    creature.energy =
        std::min(random.in({std::min(end(Vital::StartMin, turn.species.startEnergy.min), most), most}),
                 turn.maxEnergy);
}

void furnishPlant(Engine& engine, const Population& plant, Point cell, Tick bornAt, const Lineage& lineage,
                  Random& random)
{
    (*engine.plantBornAt)[cell] = bornAt;
    if (engine.plantStates)
        (*engine.plantStates)[cell] = stateFor(*plant.species, lineage.state);
    if (plant.columns == 0)
        return;
    Creature self{.bornAt = bornAt, .cell = cell};
    setNumbers(Turn::ofOnlooker(engine, plant.id, self), lineage, random);
}

void sow(Engine& engine, Tallies& tallies, const Population& plant, Point cell, const Lineage& lineage,
         Random& random, SpeciesId sower)
{
    killPlant(engine, tallies, cell, Cause::Replaced, sower);
    furnishPlant(engine, plant, cell, engine.now, lineage, random);
    addPlant(engine, tallies, plant.id, cell, engine.now, nextRipening(engine, plant, cell, random));
}

void stow(const Turn& turn, const Population& cargo, const Value* values)
{
    const Population& carrier = turn.population;
    for (std::size_t column = 0; column < carrier.columns; ++column)
        if (carrier.species->columns[column].start == kNoTrait)
            turn.values()[column] = valueWithId(cargo, values, cargo.cargoIds, carrier.columnIds[column]);
}

} // namespace warren
