#include "core/engine/compiler.h"

#include "core/engine/cut.h"
#include "core/engine/interpreter.h"
#include "core/engine/residents.h"
#include "core/engine/varying.h"
#include "core/language/reading/reach.h"

namespace warren {
namespace {

/// A draw is lucky if scaled(draw, kCertain) < chance.
std::uint64_t lastLuckyDraw(Chance chance)
{
    if (chance >= kCertain)
        return kAlwaysLucky;
    return (((std::uint64_t{static_cast<std::uint32_t>(chance)} << 32) + kCertain - 1) / kCertain << 32) - 1;
}

/// Roughly in nanoseconds. Tests change nothing, so they may be tried in any order.
int costOfTest(const Step& test)
{
    const Clause& clause = *test.clause;
    int cost = (clause.word->reads & Access::Area) != 0 ? 6 + 2 * test.within
               : clause.pattern.empty()                 ? 1
                                                        : 4;
    cost += test.matcher.groundOnly ? 0 : 2;
    for (const Varying& operand : clause.operands)
        cost += operand ? 4 + 10 * static_cast<int>(operand->counts.size()) : 0;
    cost *= test.oriented && clause.pattern.empty() ? 3 : 1;
    for (const Step& inner : test.tests)
        cost += costOfTest(inner);
    return cost;
}

bool readsOnlyGround(const Step& test)
{
    const Word& word = *test.clause->word;
    return (word.reads & ~(Access::Cells | Access::Area)) == 0 && !word.state && !word.column &&
           std::ranges::count(test.formulas, nullptr) == kNumberSlots && test.matcher.groundOnly &&
           std::ranges::all_of(test.tests, readsOnlyGround);
}

void addFilter(Program& program)
{
    for (std::size_t index = 0; const CompiledRule& rule : program.rules) {
        std::vector<Demand> demands;
        for (const Step& test : rule.tests)
            demands.insert(demands.end(), test.demands.begin(), test.demands.end());
        program.filter.narrow(index++, demands, rule.variants);
    }
}

} // namespace

/// Whether it can change between one's own turns.
bool drifts(const Varying& number, const Species& species, const Design& design)
{
    return number && std::ranges::any_of(number->expression.terms, [&](const Term& term) {
               return term.op == Term::Op::Count ||
                      (term.op == Term::Op::Own &&
                       variableNamed(term.name.text, design, &species).kind != Variable::Kind::Column);
           });
}

bool readsTarget(const Rule& rule)
{
    const auto reads = [](const Varying& number) {
        return number && std::ranges::count(number->expression.terms, Term::Op::OfTarget, &Term::op) > 0;
    };
    return reads(rule.varyingTakes) || std::ranges::any_of(rule.actions, [&](const Clause& action) {
               return std::ranges::any_of(action.operands, reads);
           });
}

Variants variantsOf(bool rotate, bool mirror)
{
    const Variants turns = rotate ? 0b1111 : 1;
    return mirror ? turns | turns << kMirrored : turns;
}

void Compiler::compileAll()
{
    SpeciesSet selfSeeking;
    int farthestChange = 0;
    const SpeciesSet residents = residentsOf(engine_.world, *engine_.design);
    std::vector<std::reference_wrapper<Population>> populations(engine_.populations.begin(),
                                                                engine_.populations.end());
    std::ranges::stable_partition(populations, [&](const Population& one) { return residents[one.id]; });
    for (Population& population : populations) {
        population_ = &population;
        getsClasses_ = engine_.speedups.classes && residents[population.id];
        compileSpecies();
        selfSeeking[population.id] = looksForItself_;
        if (population.species->digs)
            farthestChange = std::max(farthestChange, population.species->reach);
    }
    for (Population& population : populations) {
        population.program.goesUnlisted = engine_.speedups.lazyLists && !population.solid &&
                                          !selfSeeking[population.id] && !inHabitats_[population.id];
        if (engine_.speedups.ringFilter)
            addFilter(population.program);
        // Memos get the classes that are left. Clearing them has to stay within a turn's reach.
        if (engine_.speedups.memos && residents[population.id])
            addMemos(population.program, std::min(kWidestMemo, kMaxReach - farthestChange));
        link(population.program, engine_.observer != nullptr);
    }
}

void Compiler::compileSpecies()
{
    const Species& species = *population_->species;
    Program& program = population_->program;
    rule_ = nullptr;
    looksForItself_ = false;
    ruleKey_ = salts_ = 0;
    readsPast_ = false;
    program.habitat = compileTests(species.habitat);
    readsPast_ = population_->isPlant() && engine_.design->scenario.turns == Turns::Together;
    program.pastHabitat = readsPast_ ? compileTests(species.habitat) : std::vector<Step>();
    compileNumbers();
    for (std::size_t index = 0; index < species.rules.size(); ++index) {
        if (!species.rules[index].disabled)
            program.rules.push_back(compileRule(index));
    }
    for (const SpeciesId other : species.swapsWith.fauna)
        engine_.keepListed(other);
    looksForItself_ |= species.swapsWith.includes(population_->id);
    std::ranges::sort(program.makes);
    program.makes.erase(std::ranges::unique(program.makes).begin(), program.makes.end());
}

FormulaPtr Compiler::compile(const Varying& operand)
{
    return operand ? std::make_shared<Formula>(*operand, *this) : nullptr;
}

void Compiler::compileNumbers()
{
    const Species& species = *population_->species;
    Program& program = population_->program;
    std::ranges::transform(species.vitals, program.vitals.begin(),
                           [&](const Varying& vital) { return compile(vital); });
    for (const auto& [key, operand] : species.clientOperands)
        program.clientFormulas[key] = compile(operand);
    for (const SpeciesState& state : species.states)
        program.paces.push_back(compile(state.varyingPace));
    const bool paceVaries = species.hasVaryingPace();
    program.lifespanDrifts = drifts(species.vital(Vital::Lifespan), species, *engine_.design);
    if (const std::size_t column = species.column(kNextTurn); column < species.columns.size())
        program.nextTurnColumn = static_cast<int>(column);
    program.varies = paceVaries || program.vital(Vital::Lifespan) || program.vital(Vital::Upkeep) ||
                     program.vital(Vital::MaxEnergy);
    population_->visitedEvery = paceVaries || (population_->isPlant() && program.varies) ? 1 : species.pace;
    population_->hasOwnNumbers |= std::ranges::count(program.vitals, nullptr) < std::ssize(program.vitals);
    for (const Memory& memory : species.memory) {
        if (!memory.varyingStart)
            continue;
        program.startingValues.resize(species.columns.size());
        program.startingValues[species.column(memoryColumn(memory.name))] = compile(memory.varyingStart);
        population_->hasOwnNumbers = true;
    }
}

CompiledRule Compiler::compileRule(std::size_t index)
{
    const Species& species = *population_->species;
    Program& program = population_->program;
    const Rule& rule = *(rule_ = &species.rules[index]);
    ruleKey_ = keyed(1, index);
    salts_ = 0;
    CompiledRule compiled{.continues = rule.continues,
                          .digs = (writesOf(rule) & Access::Terrain) != 0,
                          .aims = rule.target || (rule.actions.front().word->writes & Access::Shared) != 0,
                          .readsTarget = rule.target && readsTarget(rule),
                          .index = static_cast<std::uint8_t>(index),
                          .activity = rule.activity,
                          .variants = variantsOf(rule.rotate, rule.mirror),
                          .takes = rule.varyingTakes ? 0 : rule.takes,
                          .guard = {.luckyUpTo = lastLuckyDraw(rule.chance)},
                          .salt = nextSalt(),

                          .varyingChance = compile(rule.varyingChance),
                          .varyingTakes = compile(rule.varyingTakes)};
    if (!rule.pattern.empty())
        program.patterns.push_back({.word = wordNamed("pattern", Type::Tests), .pattern = rule.pattern});
    compiled.tests = compileTests(rule.tests, rule.pattern.empty() ? nullptr : &program.patterns.back());
    if (rule.target)
        compiled.target =
            compile(*rule.target, {.offset = rule.target->at.value_or(Offset{})}, rule.targetTests);
    for (const Clause& clause : rule.actions) {
        const Word& word = *clause.word;
        compiled.actions.push_back(compile(clause, aimOf(clause, rule, *engine_.design), clause.clauses));
        if (const Things& things = compiled.actions.back().matcher.things;
            (word.reads & Access::Occupants) != 0) {
            program.takes.insert(things.fauna.begin(), things.fauna.end());
            program.takesPlants |= !things.flora.empty();
        }
        if (word.makes == Makes::Carried)
            std::ranges::copy(everyCreature().fauna, std::back_inserter(program.makes));
        else if (word.makes != Makes::Nothing && !engine_.populations[clause.species].isPlant())
            program.makes.push_back(clause.species);
        if ((word.writes & Access::Life) != 0) {
            compiled.continues = false;
            break;
        }
    }
    if (engine_.speedups.guards)
        addGuard(compiled);
    if (rule.chance == 0)
        compiled.guard.here = 0;
    return compiled;
}

std::vector<Step> Compiler::compileTests(const std::vector<Clause>& clauses, const Clause* pattern)
{
    std::vector<Step> tests;
    for (int index = 0; const Clause& clause : clauses)
        tests.emplace_back(compile(clause)).index = index++;
    if (pattern)
        tests.emplace_back(compile(*pattern)).index = -1;
    std::ranges::stable_sort(tests, {}, costOfTest);
    return tests;
}

Step Compiler::compile(const Clause& clause, Aim aim, const std::vector<Clause>& inner)
{
    const Word& word = *clause.word;
    const ActionFunctions& action =
        population_->isPlant() && word.plantAction.run ? word.plantAction : word.action;
    Step step{.run = word.test.run                    ? word.test.run
                     : word.target.run                ? word.target.run
                     : aim.kind == Aim::Kind::InPlace ? action.runInPlace
                     : aim.kind == Aim::Kind::Target  ? action.runAtTarget
                                                      : action.run,
              .pick = word.target.pick,
              .holds = word.test.holds,
              .holdsIn = word.test.holdsIn,
              .can = action.can,
              .perform = action.perform,
              .salt = nextSalt(),
              .offsets = engine_.cells.offsetsOf(aim.offset),
              .aim = aim.kind,
              .flag = clause.flag,
              .species = clause.species,
              .amount = clause.amount,
              .within = clause.within,
              .range = clause.range,
              .matcher = matcher(clause.things, word.reads),
              .tests = compileTests(inner),
              .clause = &clause};
    std::ranges::transform(clause.operands, step.formulas.begin(),
                           [&](const Varying& operand) { return compile(operand); });
    if (word.column)
        findColumn(step, word.column(clause));
    step.oriented = aim.offset != Offset{} || std::ranges::any_of(step.tests, &Step::oriented);
    if (word.prepare)
        word.prepare(step, *this);
    if (varies(clause))
        makeVarying(step, engine_.threads.count());
    return step;
}

void Compiler::findColumn(Step& step, const Column& column) const
{
    const auto indexIn = [&](const Species& species) {
        std::size_t index = species.column(column.name);
        if (index == species.columns.size() && column.isTick)
            index = species.column(kAppearance);
        return index == species.columns.size() ? kNoColumn : static_cast<int>(index);
    };
    step.column = indexIn(*population_->species);
    if (step.clause->testsTarget)
        std::ranges::transform(engine_.design->species, std::back_inserter(step.targetsColumn), indexIn);
}

void Compiler::addGuard(CompiledRule& rule) const
{
    const auto add = [&](const Step& step) {
        Guard& guard = rule.guard;
        guard.energy = {std::max(guard.energy.min, step.guard.energy.min),
                        std::min(guard.energy.max, step.guard.energy.max)};
        for (Classes Guard::* const place : {&Guard::here, &Guard::beside})
            if (std::popcount(step.guard.*place) < std::popcount(guard.*place))
                guard.*place = step.guard.*place;
    };
    std::ranges::for_each(rule.tests, add);
    add(rule.target ? *rule.target : rule.actions.front());
    rule.guardedUpTo =
        std::ranges::stable_partition(rule.tests, &Step::guardIsExact).begin() - rule.tests.begin();
}

void Compiler::addMemos(Program& program, int farthest)
{
    const auto radiusOfAll = [&](std::span<const Step> tests) {
        int radius = 0;
        for (const Step& test : tests)
            radius = std::max(radius, reachOf(*test.clause, *engine_.design));
        return radius;
    };
    if (const int radius = radiusOfAll(program.habitat);
        radius > 0 && radius <= farthest && std::ranges::all_of(program.habitat, readsOnlyGround))
        program.suitedHere = engine_.cells.newMemo(radius);
    int filterRadius = 0;
    for (std::size_t index = 0; CompiledRule & rule : program.rules) {
        // A filter remembers for each facing, and at any distance.
        const bool isFiltered = !program.filter.isBlind() && index++ < kFilteredRules;
        const std::span tests = std::span(rule.tests).subspan(rule.guardedUpTo);
        const bool rotates = (rule.variants & 0b1111) == 0b1111;
        const auto others = std::ranges::stable_partition(tests, [&](const Step& test) {
            return readsOnlyGround(test) && (isFiltered || rotates || !test.oriented) &&
                   radiusOfAll({&test, 1}) <= (isFiltered ? kMaxReach - 1 : farthest);
        });
        const std::span remembered = tests.first(tests.size() - others.size());
        rule.memoUpTo = rule.guardedUpTo + remembered.size();
        rule.facingMatters = !rotates && std::ranges::any_of(remembered, &Step::oriented);
        if (const int radius = radiusOfAll(remembered); isFiltered) {
            filterRadius = std::max(filterRadius, radius);
        } else if (radius > 0) {
            rule.guard.notHere = engine_.cells.newMemo(radius);
            rule.passedHere = rule.variants == 1 ? engine_.cells.newMemo(radius) : 0;
        }
        if (rule.target && rule.target->sidesOf && farthest > 0) {
            const Grounds grounds = *rule.target->sidesOf;
            if (!sidesMemos_.contains(grounds))
                sidesMemos_[grounds] = engine_.cells.newSidesMemo();
            rule.target->sidesMemo = sidesMemos_[grounds];
        }
    }
    if (!program.filter.isBlind()) {
        program.filter.remember(engine_.cells, filterRadius);
        engine_.remembering.push_back(&program.filter);
    }
}

Things Compiler::everyCreature() const
{
    Things things;
    for (const Population& population : engine_.populations)
        if (!population.isPlant() && !population.species->absent)
            things.fauna.push_back(population.id);
    return things;
}

} // namespace warren
