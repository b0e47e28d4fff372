#include "core/sim/why_not.h"

#include "core/engine/interpreter.h"
#include "core/engine/life.h"
#include "core/engine/phase.h"
#include "core/words/parts.h"

namespace warren {
namespace {

constexpr std::int64_t kMostBytesToCopy = 16 << 20;
constexpr std::int64_t kMostWork = 4'000'000; // As workOf() counts it.
constexpr std::int64_t kWorkInATick = 200;

Verdict patternFailure(const Turn& turn, const Stencil& stencil, Variants variants)
{
    Verdict closest{Verdict::Outcome::PatternFails};
    std::size_t fewest = SIZE_MAX;
    forEachBit(variants, [&](int variant) {
        const Orientation way = orientationOf(turn.self->facing, variant);
        const auto differs = [&](const Stencil::Sign& sign) {
            return !holds(turn, sign.matcher, turn.cell + sign.offsets[way]);
        };
        const std::size_t differences = std::ranges::count_if(stencil.signs, differs);
        if (differences >= fewest)
            return;
        fewest = differences;
        const Stencil::Sign& first = *std::ranges::find_if(stencil.signs, differs);
        closest.patternCell = first.offset;
        closest.cell = turn.cells.pointOf(turn.cell + first.offsets[way]);
    });
    return closest;
}

/// Asks the action itself about each cell of its picture.
void traceLaying(const Turn& turn, const Step& action, Verdict& verdict)
{
    if (!action.clause || action.clause->picture.empty() || action.instances)
        return;
    const Point origin = turn.cells.pointOf(planOf(turn, action, action.aim).cell);
    Clause clause = *action.clause;
    Step alone = action;
    alone.clause = &clause;
    for (const Stroke& stroke : action.clause->picture) {
        clause.picture = {stroke};
        verdict.laid.push_back(origin + stepOf(stroke.offset, turn.self->facing, turn.mirror != 0));
        if (!verdict.isBlocked && !alone.can(turn, alone)) {
            verdict.isBlocked = true;
            verdict.cell = verdict.laid.back();
        }
    }
}

Verdict verdictOn(Turn turn, const CompiledRule& rule)
{
    using enum Verdict::Outcome;
    Creature copy = *turn.self;
    turn.self = &copy;
    Verdict verdict;
    if (const Failure failure = tryTests(turn, rule, 0); failure.test)
        verdict = failure.test->index < 0
                      ? patternFailure(turn, failure.test->ownAs<Stencil>(), failure.variants)
                      : Verdict{.outcome = TestFails, .test = failure.test->index};
    else if (rule.target && !rule.target->pick(turn, *rule.target))
        verdict.outcome = NoTarget;
    else
        verdict = {.outcome = rule.actions.front().can(turn, rule.actions.front()) ? Applies : Impossible,
                   .cell = rule.target ? turn.cells.pointOf(turn.target) : kNowhere};
    if (verdict.outcome == Applies || verdict.outcome == Impossible)
        traceLaying(turn, rule.actions.front(), verdict);
    verdict.isLucky = isLucky(turn, rule) && turn.species.rules[rule.index].chance > 0;
    verdict.surface = surfaceAt(turn.engine.world, verdict.cell);
    return verdict;
}

/// Judges the rules after one, or with null all of them.
void judge(std::vector<Verdict>& verdicts, const Turn& turn, const CompiledRule* after)
{
    verdicts.resize(turn.species.rules.size(), {Verdict::Outcome::Disabled});
    for (const CompiledRule& rule : turn.population.program.rules)
        if (!after || rule.index > after->index)
            verdicts[rule.index] = verdictOn(turn, rule);
}

/// None for a plant, and for a creature that is not there.
Handle handleIn(const World& world, SpeciesId species, CreatureId id)
{
    const Herd& herd = world.herds[species];
    for (int band = 0; band < std::ssize(herd); ++band)
        for (std::size_t slot = 0; slot < herd[band].size(); ++slot)
            if (herd[band][slot].id == id && !herd[band][slot].has(Creature::Gone))
                return handleOf(band, slot);
    return Handle::None;
}

bool isWithinReach(const Engine& engine, std::int64_t ticks, Patience patience)
{
    const double times = static_cast<double>(patience) / engine.design->scenario.floorCount();
    return static_cast<double>((kWorkInATick + workOf(engine)) * ticks) <= times * kMostWork &&
           ticks <= kMaxTick - engine.now &&
           static_cast<double>(bytesOf(engine.world)) <= times * kMostBytesToCopy;
}

} // namespace

std::vector<Verdict> verdictsNow(const Engine& engine, SpeciesId species, const Creature& creature)
{
    const bool isPlant = engine.populations[species].isPlant();
    const Handle handle = handleIn(engine.world, species, creature.id);
    if (!isPlant && handle == Handle::None)
        return {};
    Creature copy = creature;
    if (const Plant plant = plantOn(engine, copy.cell, false); isPlant) {
        copy.bornAt = plant.bornAt;
        copy.state = plant.state;
    }
    Turn turn = Turn::ofOnlooker(engine, species, copy, handle);
    turn.key = turnKey(phaseKey(engine.world, std::max(copy.dueAt, engine.now + 1), species),
                       isPlant ? plantId(copy.cell) : copy.id);
    std::vector<Verdict> verdicts;
    judge(verdicts, turn, nullptr);
    return verdicts;
}

Forecast whyNot(const Simulation& simulation, SpeciesId species, const Creature& creature, Patience patience)
{
    const Engine& engine = simulation.engine();
    const Population& population = engine.populations[species];
    Forecast forecast{.tick = engine.now, .verdicts = verdictsNow(engine, species, creature)};
    Tick pace = population.species->pace;
    for (const SpeciesState& state : population.species->states)
        pace = std::max(pace, state.pace);
    const Tick ticks = population.isPlant() ? pace : std::max(creature.dueAt - engine.now, 1);
    if (forecast.verdicts.empty() || !isWithinReach(engine, ticks, patience))
        return forecast;

    const Tick bornAt = population.isPlant() ? (*engine.plantBornAt)[creature.cell] : 0;
    bool isItsTurn = false;
    const auto observe = [&](const Turn& turn, const CompiledRule* applied) {
        if (!applied)
            isItsTurn =
                forecast.basis == Forecast::Basis::Now && turn.population.id == species &&
                turn.self->id == creature.id &&
                (!population.isPlant() || (turn.self->cell == creature.cell && turn.self->bornAt == bornAt));
        if (!isItsTurn)
            return;
        forecast.basis = Forecast::Basis::NextTurn;
        if (applied)
            forecast.verdicts[applied->index].isFollowed = true;
        if (!applied || applied->continues)
            judge(forecast.verdicts, turn, applied);
    };
    std::vector<std::unique_ptr<Engine>> engines;
    for (const std::unique_ptr<Engine>& floor : simulation.engines())
        engines.push_back(std::make_unique<Engine>(engine.design, floor->world, 1, Speedups{},
                                                   floor.get() == &engine ? Observer(observe) : Observer()));
    Simulation copy(std::move(engines));
    copy.lookAt(simulation.floorInView());
    while (forecast.basis == Forecast::Basis::Now && copy.tick() - engine.now < ticks && !copy.exploded()) {
        copy.step();
        const Engine& then = copy.engine();
        const bool isGone = population.isPlant() ? then.plantAt(creature.cell) != species ||
                                                       (*then.plantBornAt)[creature.cell] != bornAt
                                                 : handleIn(then.world, species, creature.id) == Handle::None;
        if (forecast.basis == Forecast::Basis::Now && isGone)
            forecast.basis = Forecast::Basis::DiesFirst;
    }
    forecast.tick = forecast.basis == Forecast::Basis::Now ? engine.now : copy.tick();
    return forecast;
}

} // namespace warren
