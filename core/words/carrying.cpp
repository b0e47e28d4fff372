// The actions that leave things on cells and take them along.
#include "core/words/parts.h"

namespace warren {
namespace {

bool canMark(const Turn& turn, const Step& /*step*/, Plan& plan)
{
    return (turn.cells[plan.cell] & kOutside) == 0;
}

void mark(Turn& turn, const Step& step, const Plan& plan)
{
    turn.state(kMarks)[plan.point] = {turn.engine.now + step.amount, markOwnerOf(turn),
                                      static_cast<std::uint32_t>(step.clause->kind)};
    indexMark(turn.engine, plan.cell);
}

void carry(Turn& turn, SpeciesId species, bool seed)
{
    turn.self->carried = species;
    turn.self->set(Creature::CarriesSeed, seed);
}

bool canPickUp(const Turn& turn, const Step& step, Plan& plan)
{
    if (turn.self->carried != kNoSpecies)
        return false;
    plan.creature = preyIn(turn, step, plan);
    return plan.creature || holdsPlant(turn, step.matcher, plan.cell);
}

void pickUp(Turn& turn, const Step& /*step*/, const Plan& plan)
{
    const Point cell = plan.point;
    carry(turn, plan.creature ? plan.creature.species : turn.engine.plantAt(cell), false);
    stow(turn, turn.engine.populations[turn.self->carried],
         plan.creature ? turn.engine.valuesOf(plan.creature) : turn.engine.valuesAt(cell));
    if (plan.creature)
        killCreature(turn.engine, turn.tallies, plan.creature, plan.cell, Cause::Taken, turn.population.id);
    else
        killPlant(turn.engine, turn.tallies, cell, Cause::Taken, turn.population.id);
}

void preparePickUp(Step& step, Compiler& compiler)
{
    prepareTaking(step, compiler, step.clause->things);
}

bool canTakeSeed(const Turn& turn, const Step& /*step*/, Plan& plan)
{
    return (turn.cells[plan.cell] & kPlanted) != 0 &&
           (turn.self->carried == kNoSpecies || turn.self->has(Creature::CarriesSeed));
}

void takeSeed(Turn& turn, const Step& /*step*/, const Plan& plan)
{
    carry(turn, (*turn.engine.plants)[plan.point], true);
    stow(turn, turn.engine.populations[turn.self->carried], turn.engine.valuesAt(plan.point));
}

bool canPutDown(const Turn& turn, const Step& step, Plan& plan)
{
    return turn.self->carried != kNoSpecies && canCreate(turn, step, plan, turn.self->carried);
}

void putDown(Turn& turn, const Step& step, const Plan& plan)
{
    create(turn, step, plan, turn.self->carried,
           turn.self->has(Creature::CarriesSeed) ? Lineage::Way::Seed : Lineage::Way::Cargo);
    carry(turn, kNoSpecies, false);
}

} // namespace

std::vector<Word> carryingWords()
{
    return {
        {{"lay its {mark} mark[ {there}] for {for tick(s)}",
          {Key("mark", Type::Mark, "Lays a mark that knows who laid it. A cell holds one.").needed("scent"),
           Key("for", Type::Number, "How long it lasts.").ticks(1).needed("100"), cellKey()}},
         {.state = &kMarks, .action = kAction<canMark, mark>}},
        {{"pick [{quarry} up|up {pick_up}[ {there}]]",
          {creatureKey("pick_up", Type::Life,
                       "Picks up a plant or creature, if it carries nothing. That one leaves the level.")
               .needed("plant"),
           cellKey()}},
         {.reads = Access::Occupants,
          .writes = Access::Self,
          .stows = true,
          .prepare = preparePickUp,
          .action = kAction<canPickUp, pickUp>}},
        {{"take a seed[ {there}]",
          {creatureKey(
              "take_seed", Type::Offset,
              "Takes a seed of a plant along. The plant is in this cell, or the target, or its own.")}},
         {.writes = Access::Self, .stows = true, .action = kAction<canTakeSeed, takeSeed>}},
        {{"put down what it carries[ {there}]",
          {creatureKey("put_down", Type::Offset,
                       "Puts down what it carries, or plants its seed. That makes a new one, with its "
                       "inherited traits, in this cell, or the "
                       "target, or its own.")}},
         {.writes = Access::Self,
          .makes = Makes::Carried,
          .radius = [](const Clause&, const Design& design) { return habitatReachOf(design, kNoSpecies); },
          .action = kAction<canPutDown, putDown>}},
    };
}

} // namespace warren
