// The actions that eat, and that make new life.
#include "core/words/parts.h"

#include <fmt/format.h>

namespace warren {
namespace {

bool canEat(const Turn& turn, const Step& step, Plan& plan)
{
    plan.creature = preyIn(turn, step, plan);
    return plan.creature || holdsPlant(turn, step.matcher, plan.cell);
}

void eat(Turn& turn, const Step& step, const Plan& plan)
{
    Engine& engine = turn.engine;
    const Point cell = plan.point;
    const SpeciesId meal = plan.creature ? plan.creature.species : (*engine.plants)[cell];
    if (plan.creature) {
        killCreature(engine, turn.tallies, plan.creature, plan.cell, Cause::Eaten, turn.population.id);
        std::uint16_t& kills = turn.state(kKills)[cell];
        kills += std::uint16_t{kills < UINT16_MAX};
    } else {
        Random random = turn.random(step);
        if (!keepsItsRoots(engine, cell, random))
            killPlant(engine, turn.tallies, cell, Cause::Eaten, turn.population.id);
        else
            regrowPlant(engine, turn.tallies, cell, random);
    }
    ++turn.tallies.of(Figure::Meals, turn.population.id, meal);
    gainEnergy(turn, step.amount);
}

void finishEat(Clause& clause, const Node& node, const Design& /*design*/)
{
    clause.flag = node["what"].isEmpty();
}

/// Without `what` it eats its food, and also its target if that can never be food: any, where it has no diet,
/// and otherwise a creature.
void prepareEat(Step& step, Compiler& compiler)
{
    Things food = step.clause->things;
    if (const auto& target = compiler.rule()->target; target && step.flag && step.aim == Aim::Kind::Target) {
        const Things& sought = target->things;
        const SpeciesSet& diet = compiler.population().species->diet.meant;
        if (diet.none())
            food = sought;
        else if ((diet & sought.meant).none())
            food.fauna.insert(food.fauna.end(), sought.fauna.begin(), sought.fauna.end());
    }
    prepareTaking(step, compiler,
                  {.plants = food.plants.reset(kNoSpecies),
                   .flora = food.flora,
                   .fauna = food.fauna,
                   .states = food.states});
}

[[gnu::noinline]] void furnishChild(Turn& turn, const Step& step, CreatureRef child, Lineage::Way way,
                                    bool hasEnergy)
{
    Random random(turn.key - step.salt);
    furnish(turn.engine, child, Lineage(way, turn, turn.engine.populations[child.species]), hasEnergy,
            random);
}

void addNewborn(Turn& turn, const Step& step, Population& population, const Creature& creature,
                Lineage::Way way, bool hasEnergy)
{
    const Handle handle =
        addCreature(turn.engine, turn.tallies, population, turn.nurseryFor(creature.cell), creature);
    if (population.hasOwnNumbers)
        furnishChild(turn, step, {population.id, handle}, way, hasEnergy);
}

bool canBreed(const Turn& turn, const Step& step, Plan& plan)
{
    const Population& children = turn.engine.populations[step.species];
    if (turn.self->energy < 0)
        return false;
    if (&children == &turn.population && !children.solid && plan.aim == Aim::Kind::InPlace)
        return true; // Its own kind can be wherever it is.
    if (plan.aim == Aim::Kind::InPlace || step.aim != Aim::Kind::FreeSide)
        return children.room.matches(turn.cells[plan.cell]);
    const unsigned free = turn.cells.sidesMatching(turn.cell, children.room);
    plan.aimAt(turn, turn.cells.beside(turn.cell, randomSide(free, turn.draw(step.salt))));
    return free != 0;
}

void breed(Turn& turn, const Step& step, const Plan& plan)
{
    const Energy share = turn.self->energy / 2;
    turn.self->energy -= share;
    addNewborn(turn, step, turn.engine.populations[step.species],
               newCreature(turn.engine.now, plan.point, share, turn.self->facing), Lineage::Way::Birth, true);
    ++turn.tallies.of(Figure::Births, step.species);
}

bool canPut(const Turn& turn, const Step& step, Plan& plan)
{
    return canCreate(turn, step, plan, step.species);
}

void put(Turn& turn, const Step& step, const Plan& plan)
{
    create(turn, step, plan, step.species,
           step.species == turn.population.id ? Lineage::Way::Birth : Lineage::Way::None);
}

void finishPut(Clause& clause, const Node& node, const Design& design)
{
    const bool isPlant = design.species[clause.species].kind == Kind::Plant;
    if (isPlant ? clause.things.flora.empty() && !clause.things.fauna.empty()
                : clause.things.fauna.empty() && !clause.things.flora.empty())
        clause.warning = {
            node["replaces"].place(),
            "'replaces' is passed over: a plant replaces only plants, and a creature only creatures"};
}

bool canBecome(const Turn& turn, const Step& step, Plan& /*plan*/)
{
    const Population& next = turn.engine.populations[step.species];
    return !next.species->absent && hasRoomToBecome(turn, next);
}

void become(Turn& turn, const Step& step, const Plan& /*plan*/)
{
    turn.becomes = step.species;
}

bool canGrowInto(const Turn& turn, const Step& step, Plan& plan)
{
    return stillStands(turn, step, plan) && canBecome(turn, step, plan) &&
           (turn.cells[turn.cell] & turn.engine.populations[step.species].room.room) != 0;
}

void growInto(Turn& turn, const Step& step, const Plan& /*plan*/)
{
    Engine& engine = turn.engine;
    Random random = turn.random(step);
    const Population& next = engine.populations[step.species];
    const Lineage lineage(Lineage::Way::Itself, turn, next);
    removePlant(engine, turn.tallies, turn.self->cell);
    sow(engine, turn.tallies, next, turn.self->cell, lineage, random);
    turn.becomes = next.id;
}

/// Without a species it means its own.
void needsItsOwnKind(Clause& clause, const Node& node, const Design& design)
{
    if (clause.species == kNoSpecies)
        clause.species = clause.owner;
    const Species& own = design.species[clause.owner];
    if (const Species& other = design.species[clause.species]; other.kind != own.kind)
        node.fail(fmt::format("'{}' is a {}, and '{}' is not; put makes either kind", other.name,
                              other.kind == Kind::Plant ? "plant" : "creature", own.name));
}

} // namespace

void prepareTaking(Step& step, Compiler& compiler, Things things)
{
    if (step.aim == Aim::Kind::Target) {
        SpeciesSet quarries;
        for (const SpeciesId creature : things.fauna)
            quarries.set(creature);
        step.own = std::make_shared<SpeciesSet>(quarries);
        // Of those that the target looks for, it has passed over all but its quarry.
        std::erase_if(things.fauna,
                      [&](SpeciesId one) { return compiler.rule()->target->things.includes(one); });
    }
    const bool isOnItsCell = step.aim == Aim::Kind::InPlace;
    step.matcher = compiler.matcher(things, Access::Occupants | (isOnItsCell ? unsigned{Access::Cells} : 0));
    if (isOnItsCell)
        step.guard.here = step.matcher.possible();
}

bool canCreate(const Turn& turn, const Step& step, Plan& plan, SpeciesId species)
{
    const Population& population = turn.engine.populations[species];
    const Classes word = turn.cells[plan.cell];
    if ((word & population.room.room) == 0)
        return false;
    if (population.isPlant())
        return ((word & kBare) != 0 || holdsPlant(turn, step.matcher, plan.cell)) &&
               suits(turn.engine, population, plan.cell, turn.population.isPlant());
    plan.creature = step.own ? preyIn(turn, step, plan) : creatureIn(turn, step, plan.cell);
    if (population.room.matches(turn.cells[plan.cell]))
        return true;
    // Only the solid one's place will do.
    for (const SpeciesId other : step.matcher.things.fauna)
        if (const Population& others = turn.engine.populations[other];
            others.solid && others.occupancy.first(plan.cell) != Handle::None)
            plan.creature = {other, others.occupancy.first(plan.cell)};
    return plan.creature && plan.creature != turn.who() &&
           turn.engine.populations[plan.creature.species].solid &&
           population.room.matches(turn.cells[plan.cell] & ~kTaken);
}

void create(Turn& turn, const Step& step, const Plan& plan, SpeciesId species, Lineage::Way way)
{
    Engine& engine = turn.engine;
    Population& population = engine.populations[species];
    const Point cell = plan.point;
    Random random = turn.random(step);
    if (population.isPlant()) {
        sow(engine, turn.tallies, population, cell, Lineage(way, turn, population), random,
            turn.population.id);
        ++turn.tallies.of(Figure::Births, species);
        return;
    }
    if (plan.creature)
        killCreature(engine, turn.tallies, plan.creature, plan.cell, Cause::Replaced, turn.population.id);
    addNewborn(turn, step, population, newCreature(engine.now, cell, *population.species, random), way,
               false);
    ++turn.tallies.of(
        way == Lineage::Way::Cargo || way == Lineage::Way::Seed ? Figure::Released : Figure::Births, species);
}

std::vector<Word> livingWords()
{
    return {
        {{"eat [{what}[ {there}]|{quarry}|food[ {there}]][{eat=0}| for {eat energy}]",
          {creatureKey("eat", Type::Number,
                       "Eats a creature, or else a ripe plant, and gains this much energy.")
               .energy()
               .needed("20"),
           Key("what", Type::Life,
               "What it eats here. A creature that the target looks for, though nothing that it looks for is "
               "food, is eaten too, and so is any target of one with no diet.")
               .ripe()
               .orElse("food"),
           cellKey()}},
         {.reads = Access::Occupants,
          .writes = Access::Prey | Access::Self,
          .state = &kKills,
          .finish = finishEat,
          .prepare = prepareEat,
          .action = kAction<canEat, eat>}},
        {{"breed[ {breed}][ {there}]",
          {creatureKey("breed", Type::Species,
                       "Has a child, and shares its energy equally with it. The child faces as it does, and "
                       "is of its own species unless one is named. A solid "
                       "child needs a free cell beside it. Impossible with energy below 0."),
           cellKey()}},
         {.writes = Access::Self,
          .home = Home::Birthplace,
          .makes = Makes::Named,
          .finish = needsItsOwnKind,
          .prepare = [](Step& step, Compiler&) { step.guard.energy.min = 0; },
          .action = kAction<canBreed, breed>}},
        {{"put {put} [{there}|here][, replacing any {replaces bare}]",
          {Key("put", Type::Species,
               "Makes a new plant or creature, as in sowing or spreading. A plant needs a bare cell in its "
               "habitat.")
               .needed(),
           cellKey(),
           Key("replaces", Type::Life,
               "The plants that a plant may take the place of, or the creatures that a creature does.")}},
         {.reads = Access::Occupants,
          .makes = Makes::Named,
          .radius = [](const Clause& clause,
                       const Design& design) { return habitatReachOf(design, clause.species); },
          .finish = finishPut,
          .prepare =
              [](Step& step, Compiler& compiler) {
                  prepareTaking(step, compiler, step.clause->things);
                  step.guard = {}; // It need not replace anything.
              },
          .action = kAction<canPut, put>}},
        {{"turn into {become}",
          {Key("become", Type::Species,
               "Changes to a species of the same kind. It keeps any state, memory and inherited trait of the "
               "same name, and a creature also its age, energy, facing and timers. A creature may so come to "
               "be where it does not pass.")
               .needed()}},
         {.writes = Access::Self,
          .makes = Makes::Successor,
          .finish = needsItsOwnKind,
          .action = kAction<canBecome, become>,
          .plantAction = kAction<canGrowInto, growInto>}},
    };
}

} // namespace warren
