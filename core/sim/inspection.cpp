#include "core/sim/inspection.h"

#include "core/engine/senses.h"

namespace warren {

bool couldLiveAt(const Simulation& simulation, SpeciesId species, Point cell)
{
    return suits(simulation.engine(), simulation.engine().populations[species], cell);
}

std::vector<Point> cellsInSight(const Simulation& simulation, SpeciesId species, Point from)
{
    const Engine& engine = simulation.engine();
    int radius = 0;
    for (const Rule& rule : engine.design->species[species].rules)
        if (!rule.disabled && rule.target && (rule.target->word->reads & Access::Sight) != 0)
            radius = std::max(radius, radiusOf(*rule.target, *engine.design));
    std::vector<Point> cells;
    if (radius == 0 || !engine.world.size().contains(from))
        return cells;
    const Rect square{from.x - radius, from.y - radius, 2 * radius + 1, 2 * radius + 1};
    forEachCell(square.within(engine.world.size()), [&](Point cell) {
        if (engine.sight.isClear(engine.cells, engine.cells.cellOf(from), cell - from))
            cells.push_back(cell);
    });
    return cells;
}

bool ruleMatchesAt(const Simulation& simulation, SpeciesId species, int rule, Point cell)
{
    const Engine& engine = simulation.engine();
    const Population& population = engine.populations[species];
    const auto compiled = std::ranges::find(population.program.rules, rule, &CompiledRule::index);
    if (compiled == population.program.rules.end() || !engine.world.size().contains(cell) ||
        (engine.cells[cell] & population.species->passes) == 0)
        return false;
    Creature visitor{.bornAt = engine.now, .cell = cell};
    const Turn turn = Turn::ofOnlooker(engine, species, visitor);
    Variants variants = compiled->variants;
    if (!population.isPlant())
        variants = variants > 0b1111 ? 0b1111'1111 : 0b1111; // It could arrive facing any way.
    for (const Step& test : compiled->tests)
        if (variants != 0 && (readsOf(*test.clause) & (Access::Luck | Access::Self)) == 0)
            variants = variantsPassing(turn, test, turn.subject(), variants);
    return variants != 0;
}

} // namespace warren
