#include "core/sim/inspection.h"

#include "core/sim/batch.h"

#include <algorithm>

namespace warren {
namespace {

constexpr int kTargetTries = 32; // For a target that is chosen at random.

bool involves(const Step& test, std::initializer_list<Op> ops)
{
    return std::ranges::count(ops, test.op) > 0 ||
           std::ranges::any_of(test.tests, [&](const Step& inner) { return involves(inner, ops); });
}

const CompiledRule* compiledRule(const Population& population, int rule)
{
    const auto found = std::ranges::find(population.program.rules, rule, &CompiledRule::index);
    return found == population.program.rules.end() ? nullptr : &*found;
}

/// The engine knows a creature from its kin by address, and an onlooker has only a copy.
const Creature& original(const Engine& engine, SpeciesId species, const Creature& copy)
{
    const std::vector<Creature>& band = engine.world.herds[species][bandOf(copy.cell.y)];
    const auto found = std::ranges::find(band, copy.id, &Creature::id);
    return found == band.end() || found->has(Creature::Gone) ? copy : *found;
}

Verdict patternFailure(const Asker& asker, const Stencil& stencil, Variants variants)
{
    Verdict closest{Verdict::Outcome::PatternFails};
    std::size_t fewest = SIZE_MAX;
    forEachBit(variants, [&](int variant) {
        const Orientation way = orientationOf(asker.self.facing, variant);
        const auto differs = [&](const Stencil::Cell& cell) {
            return !holds(asker, cell.things, Point(asker.self.cell) + cell.steps[way]);
        };
        const std::size_t differences = std::ranges::count_if(stencil.cells, differs);
        if (differences >= fewest)
            return;
        fewest = differences;
        const Stencil::Cell& first = *std::ranges::find_if(stencil.cells, differs);
        closest.patternCell = first.offset;
        closest.cell = Point(asker.self.cell) + first.steps[way];
    });
    return closest;
}

Verdict targetVerdict(const Asker& asker, const Step& target, Variants variants)
{
    // Targets are found through a batch, which could change anything. This puts back all that it touches.
    auto& engine = const_cast<Engine&>(asker.engine);
    auto& self = const_cast<Creature&>(asker.self);
    ThreadState& worker = engine.workers.front();
    Batch batch{engine, engine.populations[asker.population.id], *asker.population.species, worker.tallies,
                worker.turns};
    Turn& turn = batch.turns.front();
    const Facing facing = self.facing;
    Verdict verdict{Verdict::Outcome::NoTarget};
    forEachBit(variants, [&](int variant) {
        self.facing = turned(facing, variant);
        turn.mirror = variant & kMirrored;
        for (int attempt = 0; attempt < kTargetTries && verdict.outcome != Verdict::Outcome::Applies;
             ++attempt) {
            turn.begin(self, Handle::None, keyed(0, attempt), self.id);
            if (target.run.alone(batch, target, turn) == Result::Done)
                verdict = {.cell = turn.target};
        }
    });
    self.facing = facing;
    turn.mirror = 0;
    return verdict;
}

Verdict verdictOn(const Asker& asker, const CompiledRule& rule)
{
    const Subject subject{asker.self.cell, asker.self.facing, &asker.self};
    Variants variants = rule.variants;
    for (const Step& test : rule.tests) {
        if (involves(test, {Op::Chance}))
            continue;
        const Variants passing = variantsPassing(asker, test, subject, variants);
        if (passing == 0)
            return test.index < 0 ? patternFailure(asker, test.stencil, variants)
                                  : Verdict{Verdict::Outcome::TestFails, test.index};
        variants = passing;
    }
    return rule.target ? targetVerdict(asker, *rule.target, variants) : Verdict{};
}

} // namespace

bool couldLiveAt(const Simulation& simulation, SpeciesId species, Point cell)
{
    return suits(simulation.engine(), simulation.engine().populations[species], cell);
}

std::vector<Point> cellsInSight(const Simulation& simulation, SpeciesId species, Point from)
{
    const Engine& engine = simulation.engine();
    int radius = 0;
    for (const CompiledRule& rule : engine.populations[species].program.rules)
        if (rule.target && rule.target->op == Op::Seen)
            radius = std::max(radius, rule.target->within);
    std::vector<Point> cells;
    if (radius == 0 || !engine.world.size().contains(from))
        return cells;
    const Rect square{from.x - radius, from.y - radius, 2 * radius + 1, 2 * radius + 1};
    forEachCell(square.within(engine.world.size()), [&](Point cell) {
        if (inLineOfSight(engine.ground, from, cell))
            cells.push_back(cell);
    });
    return cells;
}

bool ruleMatchesAt(const Simulation& simulation, SpeciesId species, int rule, Point cell)
{
    const Engine& engine = simulation.engine();
    const Population& population = engine.populations[species];
    const CompiledRule* compiled = compiledRule(population, rule);
    if (!compiled || !engine.world.size().contains(cell) ||
        (engine.ground[cell] & population.species->passes) == 0)
        return false;
    const Creature visitor{.bornAt = engine.now, .cell = cell};
    Variants variants = compiled->variants;
    if (!population.isPlant())
        variants = variants > 0b1111 ? 0b1111'1111 : 0b1111; // It could arrive facing any way.
    for (const Step& test : compiled->tests)
        if (variants != 0 &&
            !involves(test, {Op::Chance, Op::Age, Op::Energy, Op::Timer, Op::Carries, Op::Hidden}))
            variants = variantsPassing({engine, population, visitor}, test, {cell, 0, &visitor}, variants);
    return variants != 0;
}

std::vector<Verdict> whyNot(const Simulation& simulation, SpeciesId species, const Creature& creature)
{
    const Engine& engine = simulation.engine();
    const Population& population = engine.populations[species];
    std::vector<Verdict> verdicts(population.species->rules.size(), {Verdict::Outcome::Disabled});
    Creature copy = creature;
    const Asker asker{engine, population, original(engine, species, copy)};
    for (const CompiledRule& rule : population.program.rules)
        verdicts[rule.index] = verdictOn(asker, rule);
    return verdicts;
}

} // namespace warren
