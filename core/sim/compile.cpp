#include "core/sim/actions.h"
#include "core/sim/farm.h"
#include "core/sim/program.h"
#include "core/sim/targets.h"
#include "core/sim/traffic.h"

#include <algorithm>

namespace warren {
namespace {

Steps stepsOf(Offset offset)
{
    Steps steps;
    for (Orientation way = 0; way < kOrientations; ++way)
        steps[way] = stepOf(offset, turned(way, 0), way >= kMirrored);
    return steps;
}

Variants variantsOf(bool rotate, bool mirror)
{
    const Variants turns = rotate ? 0b1111 : 1;
    return mirror ? turns | turns << kMirrored : turns;
}

Stencil::Rows rowsOf(const std::vector<Stencil::Cell>& cells, Orientation way)
{
    Stencil::Rows rows;
    for (const Stencil::Cell& cell : cells)
        rows.corner = {std::min(rows.corner.x, cell.steps[way].x),
                       std::min(rows.corner.y, cell.steps[way].y)};
    for (const Stencil::Cell& cell : cells) {
        if (!cell.things.groundOnly)
            continue;
        const Point place = cell.steps[way] - rows.corner;
        rows.count = std::max(rows.count, place.y + 1);
        rows.forbidden.at(place.y) |= static_cast<std::uint64_t>(kAnyGround & ~cell.things.grounds)
                                      << (8 * place.x);
    }
    return rows;
}

std::vector<Demand> demandsOf(const Stencil& stencil)
{
    std::vector<Demand> demands;
    for (const Stencil::Cell& cell : stencil.cells)
        if (cell.things.groundOnly)
            demands.push_back({cell.steps, cell.things.grounds});
    return demands;
}

void addGate(Gates& gates, std::size_t index, const CompiledRule& rule)
{
    std::vector<Demand> demands;
    for (const Step& test : rule.tests) {
        if (test.op == Op::Pattern && test.variants == 1)
            std::ranges::copy(demandsOf(test.stencil), std::back_inserter(demands));
        else if (test.op == Op::Is && test.things.groundOnly)
            demands.push_back({test.steps, test.things.grounds});
        // Such as a count of a species or a mark that is not in play.
        else if (test.op == Op::Count && test.range.min > 0 && test.things.groundOnly &&
                 test.things.grounds == 0)
            gates.shut(index);
    }
    gates.narrow(index, demands, rule.variants);
}

/// A draw is lucky if scaled(draw, kCertain) < chance, which is to say that it is below this.
std::uint64_t firstUnluckyDraw(Chance chance)
{
    if (chance >= kCertain)
        return kAlwaysLucky;
    return ((std::uint64_t{static_cast<std::uint32_t>(chance)} << 32) + kCertain - 1) / kCertain << 32;
}

/// Roughly in nanoseconds. Tests change nothing, so they may be tried in any order.
int costOf(const Step& test)
{
    int cost = test.op == Op::Count ? 6 + 2 * test.within : test.op == Op::Pattern ? 4 : 1;
    cost += test.things.groundOnly ? 0 : test.things.seesTraces ? 12 : 3;
    cost *= test.oriented && test.op != Op::Pattern ? 3 : 1;
    for (const Step& inner : test.tests)
        cost += costOf(inner);
    return cost;
}

bool isScanned(const Clause& clause)
{
    const bool seeksLife = !clause.things.flora.empty() || !clause.things.fauna.empty();
    return clause.op == Op::Seen || clause.op == Op::Count || (clause.op == Op::Neighbour && seeksLife);
}

class Compiler {
public:
    Compiler(Engine& engine, SpeciesId species)
        : engine_(engine), id_(species), species_(engine.design->species[species])
    {
    }

    Program program()
    {
        program_.habitat = tests(species_.habitat);
        watch(species_.swapsWith, false);
        for (std::size_t index = 0; index < species_.rules.size(); ++index)
            if (!species_.rules[index].disabled)
                program_.rules.push_back(rule(index));
        std::ranges::sort(program_.makes);
        program_.makes.erase(std::ranges::unique(program_.makes).begin(), program_.makes.end());
        program_.unnoticed = !species_.solid && !watchesItself_;
        program_.batches =
            species_.kind == Kind::Creature && program_.unnoticed && stepsAreIndependent(program_, id_);
        for (std::size_t index = 0; index < program_.rules.size(); ++index) {
            addGate(program_.gates, index, program_.rules[index]);
            bindActions(program_.rules[index]);
        }
        return std::move(program_);
    }

private:
    std::uint64_t salt() { return keyed(ruleKey_, salts_++) | 1; }

    void watch(const Things& things, bool scanned)
    {
        for (const SpeciesId other : things.fauna) {
            Population& population = engine_.populations[other];
            if (!population.occupancy.exists())
                population.occupancy = Occupancy(engine_.world.size());
            if (scanned && population.cells.empty())
                population.cells = Bitboard(engine_.world.size());
            watchesItself_ |= other == id_;
        }
    }

    void addBoards(Matcher& matcher)
    {
        const bool bare = matcher.plants[kNoSpecies];
        const Grounds grounds = bare ? kAnyGround : matcher.grounds | (matcher.free ? species_.passes : 0);
        if (grounds != 0)
            matcher.boards.push_back(&engine_.ground.boardOf(grounds));
        matcher.exact = !bare && !matcher.free && (matcher.ownMarks | matcher.foreignMarks) == 0;
        if ((matcher.ownMarks | matcher.foreignMarks) != 0)
            matcher.boards.push_back(&engine_.marked);
        for (const SpeciesId plant : matcher.flora) {
            matcher.boards.push_back(&engine_.populations[plant].cells);
            matcher.exact &= matcher.unripePlants[plant] || engine_.design->species[plant].regrow.max == 0;
        }
        for (const SpeciesId creature : matcher.fauna)
            matcher.boards.push_back(&engine_.populations[creature].cells);
    }

    Matcher matcher(const Things& things, bool scanned = false)
    {
        Matcher matcher{things};
        matcher.unripePlants[kNoSpecies] = true;
        if (matcher.plants[kNoSpecies] && engine_.world.plants.empty())
            matcher.grounds = kAnyGround;
        const bool outsideWouldMatch = (species_.passes & groundOf(Terrain::Bedrock)) != 0;
        if (matcher.free && species_.kind == Kind::Creature && !species_.solid && !outsideWouldMatch) {
            matcher.free = false;
            matcher.grounds |= species_.passes;
        }
        matcher.seesPlants = matcher.plants.any() && !engine_.world.plants.empty();
        matcher.seesTraces = !matcher.fauna.empty() || (matcher.ownMarks | matcher.foreignMarks) != 0;
        matcher.groundOnly = !matcher.free && !matcher.seesPlants && !matcher.seesTraces;
        watch(matcher, scanned);
        if (scanned)
            addBoards(matcher);
        return matcher;
    }

    Stencil stencil(const Pattern& pattern)
    {
        Stencil stencil;
        for (const PatternCell& cell : pattern)
            stencil.cells.push_back({cell.offset, stepsOf(cell.offset), matcher(cell.things)});
        const auto beyondGround = [](const Stencil::Cell& cell) { return !cell.things.groundOnly; };
        stencil.beyondGround = std::ranges::count_if(stencil.cells, beyondGround);
        std::ranges::stable_sort(stencil.cells, std::greater{}, beyondGround);
        for (Orientation way = 0; way < kOrientations; ++way)
            stencil.rows[way] = rowsOf(stencil.cells, way);
        if (!pattern.empty())
            stencil.gate = gateOf(demandsOf(stencil), kOpenGround);
        return stencil;
    }

    Step step(const Clause& clause)
    {
        Step step{.op = clause.op,
                  .flag = clause.flag,
                  .variants = variantsOf(clause.rotate, clause.mirror),
                  .species = clause.species,
                  .amount = clause.amount,
                  .within = clause.within,
                  .mark = clause.mark,
                  .range = clause.range,
                  .salt = salt(),
                  .steps = stepsOf(clause.at.value_or(Offset{}))};
        if (clause.op == Op::Carries || clause.op == Op::Gauge)
            static_cast<Things&>(step.things) = clause.things;
        else
            step.things = matcher(clause.things, isScanned(clause));
        if (clause.op == Op::Gauge || clause.op == Op::Chore)
            step.mark = enrolErrand(engine_, clause, id_);
        step.tests = tests(clause.clauses);
        step.stencil = stencil(clause.pattern);
        step.oriented = clause.op == Op::Pattern || step.steps[0] != Point{} ||
                        std::ranges::any_of(step.tests, &Step::oriented);
        step.passes = testFunction(step);
        return step;
    }

    std::vector<Step> tests(const std::vector<Clause>& clauses, const Pattern& pattern = {})
    {
        std::vector<Step> tests;
        for (const Clause& clause : clauses) {
            tests.push_back(step(clause));
            tests.back().index = static_cast<int>(tests.size()) - 1;
        }
        if (!pattern.empty()) {
            tests.push_back(step({.op = Op::Pattern, .pattern = pattern}));
            tests.back().index = -1;
        }
        std::ranges::stable_sort(tests, {}, costOf);
        return tests;
    }

    Things everyCreature() const
    {
        Things things;
        for (const Population& population : engine_.populations)
            if (!population.isPlant() && !population.species->absent)
                things.fauna.push_back(population.id);
        return things;
    }

    void noteWhatItMakes(const Clause& clause)
    {
        program_.waits |= clause.op == Op::Wait || clause.op == Op::Chore;
        program_.transforms |= clause.op == Op::Become;
        if (clause.op == Op::PutDown)
            std::ranges::copy(everyCreature().fauna, std::back_inserter(program_.makes));
        else if (clause.species != kNoSpecies && !engine_.populations[clause.species].isPlant())
            program_.makes.push_back(clause.species);
    }

    Step action(Clause clause, const Rule& rule)
    {
        const bool shapes = clause.op == Op::Dig || clause.op == Op::Fill || clause.op == Op::Door;
        const bool aimed = !clause.at && rule.target;
        const bool beside =
            !clause.at && clause.op == Op::Breed && engine_.design->species[clause.species].solid;
        if (!clause.at && (shapes || clause.op == Op::Move))
            clause.at = Offset{1, 0};
        if (clause.op == Op::Fill)
            clause.things = everyCreature();
        const bool takes = clause.op == Op::Eat || clause.op == Op::PickUp;
        if (takes && rule.target && aimed && clause.things.plants.none() && clause.things.fauna.empty())
            clause.things = rule.target->things;
        noteWhatItMakes(clause);

        Step action = step(clause);
        action.aim = aimed ? Aim::Target : beside ? Aim::FreeNeighbour : Aim::Offset;
        return action;
    }

    /// Whether its first action is a move to a side that was chosen for having room, which is one step.
    bool strolls(const CompiledRule& rule) const
    {
        if (species_.kind == Kind::Plant || !program_.unnoticed || !rule.target || rule.actions.empty())
            return false;
        const Grounds inside = species_.passes & ~groundOf(Terrain::Bedrock);
        return rule.actions.front().op == Op::Move && rule.actions.front().aim == Aim::Target &&
               isPlainNeighbour(*rule.target) && (rule.target->things.grounds & ~inside) == 0;
    }

    void bindActions(CompiledRule& rule) const
    {
        for (Step& action : rule.actions)
            action.run = actionFunctions(action, species_, id_, program_.unnoticed);
        rule.strolls = strolls(rule);
        if (rule.target && rule.strolls) {
            rule.actions.front() = *rule.target;
            rule.actions.front().run = strollFunctions();
        }
    }

    CompiledRule rule(std::size_t index)
    {
        const Rule& rule = species_.rules[index];
        ruleKey_ = keyed(1, index);
        salts_ = 0;
        CompiledRule compiled{.index = static_cast<std::uint8_t>(index),
                              .activity = rule.activity,
                              .variants = variantsOf(rule.rotate, rule.mirror),
                              .continues = rule.continues,
                              .aims = rule.target.has_value(),
                              .unluckyFrom = firstUnluckyDraw(rule.chance),
                              .takes = rule.takes,
                              .salt = salt(),
                              .tests = tests(rule.tests, rule.pattern)};
        if (rule.target) {
            Step target = step(*rule.target);
            target.tests = tests(rule.targetTests);
            target.run = targetFunctions(target);
            compiled.target = std::move(target);
        }
        for (const Clause& clause : rule.actions) {
            if (!compiled.fatal)
                compiled.actions.push_back(action(clause, rule));
            compiled.fatal |= clause.op == Op::Die;
            compiled.aims |= clause.op == Op::Chore;
        }
        compiled.isTested = !compiled.tests.empty() || compiled.variants != 1;
        return compiled;
    }

    Engine& engine_;
    SpeciesId id_;
    const Species& species_;
    Program program_;
    bool watchesItself_ = false;
    std::uint64_t ruleKey_ = 0;
    std::uint64_t salts_ = 0;
};

} // namespace

Program compile(Engine& engine, SpeciesId species)
{
    return Compiler(engine, species).program();
}

} // namespace warren
