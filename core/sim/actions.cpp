// The actions that change the terrain, other living things, and a creature's own state.
#include "core/sim/actions.h"
#include "core/sim/farm.h"
#include "core/sim/prefetch.h"

#include <algorithm>

namespace warren {
namespace {

bool isOwnCell(const Step& step)
{
    return step.aim == Aim::Offset && step.steps[0] == Point{};
}

bool holdsAnyCreature(const Engine& engine, const Things& creatures, Point cell)
{
    return std::ranges::any_of(creatures.fauna, [&](SpeciesId species) {
        return engine.populations[species].occupancy.first(cell) != Handle::None;
    });
}

template <Terrain terrain>
Result shape(Batch& batch, const Step& step, Turn& turn)
{
    const Point cell = cellOf(step, turn);
    const Grounds ground = batch.engine.ground[cell];
    if ((ground & groundOf(terrain)) != 0)
        return Result::Idle;
    if ((ground & (kLocked | groundOf(Terrain::Bedrock))) != 0 ||
        holdsAnyCreature(batch.engine, step.things, cell))
        return Result::Impossible;
    setTerrain(batch.engine, batch.tallies, cell, terrain, batch.population.id);
    return Result::Done;
}

Result gain(Batch& batch, const Step& step, Turn& turn)
{
    turn.self->energy = std::clamp(turn.self->energy + step.amount, -kMaxEnergy, batch.species.maxEnergy);
    return Result::Done;
}

/// The target creature while it lives, or else one on the cell that the step asks for.
[[gnu::always_inline]] inline Quarry quarryOf(const Batch& batch, const Step& step, const Turn& turn,
                                              Point cell)
{
    if (step.aim == Aim::Target && turn.quarry) {
        const bool gone =
            batch.engine.creatureAt(turn.quarry.species, turn.quarry.handle).has(Creature::Gone);
        return gone ? Quarry{} : turn.quarry;
    }
    if (step.things.fauna.empty())
        return {};
    return creatureIn(batch.asker(turn), step.things, cell, keyed(turn.key, step.salt));
}

[[gnu::always_inline]] inline SpeciesId graze(Batch& batch, const Step& step, const Turn& turn, Point cell)
{
    Engine& engine = batch.engine;
    World& world = engine.world;
    const SpeciesId plant = world.plants.valueOr(cell, kNoSpecies);
    if (plant == kNoSpecies || !step.things.plants[plant] || !isRipe(world, cell))
        return kNoSpecies;
    const Species& species = *engine.populations[plant].species;
    Random random = turn.random(step);
    if (species.regrow.max == 0 || (species.roots < kCertain && !random.happens(species.roots))) {
        killPlant(engine, batch.tallies, cell, Cause::Eaten, batch.population.id);
        return plant;
    }
    const Tick ripeAt = world.plantRipeAt[cell] = nextRipening(engine, species, random);
    countUnripe(world, batch.tallies, plant, ripeAt, 1);
    return plant;
}

Result eat(Batch& batch, const Step& step, Turn& turn)
{
    const Point cell = cellOf(step, turn);
    const Quarry quarry = quarryOf(batch, step, turn, cell);
    const SpeciesId meal = quarry ? quarry.species : graze(batch, step, turn, cell);
    if (meal == kNoSpecies)
        return Result::Impossible;
    if (quarry) {
        killCreature(batch.engine, batch.tallies, quarry.species, quarry.handle, Cause::Eaten,
                     batch.population.id);
        std::uint16_t& kills = batch.engine.world.kills[cell];
        kills += std::uint16_t{kills < UINT16_MAX};
    }
    ++batch.tallies.of(Figure::Meals, batch.population.id, meal);
    return gain(batch, step, turn);
}

/// For a meal on the creature's own cell. Whether there is food is a coin toss, so lanes that surely have
/// none are first dropped without a branch.
WARREN_INNER_LOOP Lanes eatWhereHopeful(Batch& batch, const Step& step, Lanes lanes)
{
    const World& world = batch.engine.world;
    const bool large = outgrowsCache(world.size());
    Lanes hopeful = 0;
    if (step.things.seesPlants)
        hopeful = batch.where(lanes, [&](const Turn& turn) { return isRipe(world, turn.cell()); });
    for (const SpeciesId species : step.things.fauna) {
        const Occupancy& prey = batch.engine.populations[species].occupancy;
        const Lanes near =
            batch.where(lanes, [&](const Turn& turn) { return prey.first(turn.cell()) != Handle::None; });
        batch.forEach(large ? near : 0, [&](const Turn& turn) {
            const Handle first = prey.first(turn.cell());
            prey.prefetch(first);
            prefetchCreature(batch.engine.creatureAt(species, first));
            fetch(&world.kills[turn.cell()]);
        });
        hopeful |= near;
    }
    return inLanes<eat>(batch, step, hopeful);
}

/// Where a new creature would go, if it can.
[[gnu::always_inline]] inline std::optional<Point> cradle(const Batch& batch, const Step& step,
                                                          const Turn& turn, const Species& child)
{
    if (child.absent)
        return {};
    if (step.aim != Aim::FreeNeighbour) {
        const Point cell = cellOf(step, turn);
        return hasRoomFor(batch.engine, child, cell) ? std::optional(cell) : std::nullopt;
    }
    unsigned free = 0;
    for (int side = 0; side < 4; ++side)
        free |= unsigned{hasRoomFor(batch.engine, child, turn.cell() + kSides[side])} << side;
    if (free == 0)
        return {};
    return turn.cell() + kSides[randomSide(free, turn.draw(step.salt))];
}

/// `inPlace` promises a child of its own kind on its own cell, which is always possible.
template <bool inPlace>
[[gnu::flatten]] Result breed(Batch& batch, const Step& step, Turn& turn)
{
    Population& children = inPlace ? batch.population : batch.engine.populations[step.species];
    const std::optional<Point> cell = inPlace ? turn.cell() : cradle(batch, step, turn, *children.species);
    Creature& parent = *turn.self;
    if (!cell || parent.energy < 0)
        return Result::Impossible;
    const Energy share = parent.energy / 2;
    parent.energy -= share;
    addCreature(batch.engine, batch.tallies, children, batch.band,
                newCreature(batch.engine.now, *cell, share, parent.facing));
    ++batch.tallies.of(Figure::Births, children.id);
    return Result::Done;
}

/// Whether a creature is starving can be a coin toss too.
template <bool inPlace>
WARREN_INNER_LOOP Lanes breedWhereFed(Batch& batch, const Step& step, Lanes lanes)
{
    return inLanes<breed<inPlace>>(
        batch, step, batch.where(lanes, [](const Turn& turn) { return turn.self->energy >= 0; }));
}

/// A new plant or creature, which has a starting energy and costs its maker nothing.
bool create(Batch& batch, const Step& step, const Turn& turn, SpeciesId species, Figure figure)
{
    Engine& engine = batch.engine;
    Population& population = engine.populations[species];
    const Point cell = cellOf(step, turn);
    Random random = turn.random(step);
    if (population.isPlant())
        return sow(batch, species, cell, step.things, random);
    if (population.species->absent || (engine.ground[cell] & population.species->passes) == 0)
        return false;
    if (const Quarry old = creatureIn(batch.asker(turn), step.things, cell, random.next()))
        killCreature(engine, batch.tallies, old.species, old.handle, Cause::Replaced, batch.population.id);
    if (!hasRoomFor(engine, *population.species, cell))
        return false;
    addCreature(engine, batch.tallies, population, batch.band,
                newCreature(engine.now, cell, *population.species, random));
    ++batch.tallies.of(figure, species);
    return true;
}

Result put(Batch& batch, const Step& step, Turn& turn)
{
    return doneIf(create(batch, step, turn, step.species, Figure::Births));
}

Result become(Batch& batch, const Step& step, Turn& turn)
{
    if (batch.engine.populations[step.species].species->absent)
        return Result::Impossible;
    turn.becomes = step.species;
    return Result::Done;
}

Result mark(Batch& batch, const Step& step, Turn& turn)
{
    Engine& engine = batch.engine;
    const Point cell = cellOf(step, turn);
    if (!engine.world.marks.contains(cell))
        return Result::Impossible;
    engine.world.marks[cell] = {engine.now + step.amount, static_cast<std::uint32_t>(turn.self->id),
                                static_cast<std::uint32_t>(step.mark)};
    engine.marked.set(cell, true);
    return Result::Done;
}

Result carry(Turn& turn, SpeciesId species, bool seed)
{
    turn.self->carried = species;
    turn.self->set(Creature::CarriesSeed, seed);
    return Result::Done;
}

Result pickUp(Batch& batch, const Step& step, Turn& turn)
{
    Engine& engine = batch.engine;
    const Point cell = cellOf(step, turn);
    if (turn.self->carried != kNoSpecies)
        return Result::Impossible;
    if (const Quarry quarry = quarryOf(batch, step, turn, cell)) {
        killCreature(engine, batch.tallies, quarry.species, quarry.handle, Cause::Taken, batch.population.id);
        return carry(turn, quarry.species, false);
    }
    const SpeciesId plant = engine.world.plants.valueOr(cell, kNoSpecies);
    if (plant == kNoSpecies || !plantMatches(engine.world, step.things, cell))
        return Result::Impossible;
    killPlant(engine, batch.tallies, cell, Cause::Taken, batch.population.id);
    return carry(turn, plant, false);
}

Result takeSeed(Batch& batch, const Step& step, Turn& turn)
{
    const SpeciesId plant = batch.engine.world.plants.valueOr(cellOf(step, turn), kNoSpecies);
    if (plant == kNoSpecies || (turn.self->carried != kNoSpecies && !turn.self->has(Creature::CarriesSeed)))
        return Result::Impossible;
    return carry(turn, plant, true);
}

Result putDown(Batch& batch, const Step& step, Turn& turn)
{
    if (turn.self->carried == kNoSpecies || !create(batch, step, turn, turn.self->carried, Figure::Released))
        return Result::Impossible;
    return carry(turn, kNoSpecies, false);
}

Result reset(Batch& batch, const Step& step, Turn& turn)
{
    turn.self->timers[step.amount] = batch.engine.now;
    return Result::Done;
}

Result wait(Batch& /*batch*/, const Step& step, Turn& turn)
{
    turn.waits = std::min(turn.waits + step.amount, kMaxDuration);
    return Result::Done;
}

Result die(Batch& batch, const Step& step, Turn& turn)
{
    killCreature(batch.engine, batch.tallies, batch.population.id, turn.handle,
                 static_cast<Cause>(step.amount));
    return Result::Done;
}

} // namespace

StepFunctions actionFunctions(const Step& action, const Species& species, SpeciesId id, bool unnoticed)
{
    if (species.kind == Kind::Plant && plantFunctions(action.op).alone)
        return plantFunctions(action.op);
    switch (action.op) {
    case Op::Dig: return kFunctionsOf<shape<Terrain::Floor>>;
    case Op::Fill: return kFunctionsOf<shape<Terrain::Rock>>;
    case Op::Door: return kFunctionsOf<shape<Terrain::Door>>;
    case Op::Eat: return {eat, isOwnCell(action) ? eatWhereHopeful : inLanes<eat>};
    case Op::Breed:
        if (action.species == id && !species.solid && isOwnCell(action))
            return {breed<true>, breedWhereFed<true>};
        return {breed<false>, breedWhereFed<false>};
    case Op::Put: return kFunctionsOf<put>;
    case Op::Become: return kFunctionsOf<become>;
    case Op::Mark: return kFunctionsOf<mark>;
    case Op::PickUp: return kFunctionsOf<pickUp>;
    case Op::TakeSeed: return kFunctionsOf<takeSeed>;
    case Op::PutDown: return kFunctionsOf<putDown>;
    case Op::Reset: return kFunctionsOf<reset>;
    case Op::Gain: return kFunctionsOf<gain>;
    case Op::Wait: return kFunctionsOf<wait>;
    case Op::Die: return kFunctionsOf<die>;
    case Op::Chore: return choreFunctions();
    default: return movementFunctions(action.op, unnoticed);
    }
}

} // namespace warren
