#include "core/engine/interpreter.h"

#include "core/engine/choices.h"
#include "core/engine/senses.h"

namespace warren {
namespace {

/// What a rule's guard has to check, as bits.
enum GuardPart : unsigned { kLuckPart = 1, kEnergyPart = 2, kHerePart = 4, kBesidePart = 8, kAllParts = 15 };

unsigned guardPartsOf(const CompiledRule& rule)
{
    const Guard& guard = rule.guard;
    return kLuckPart * unsigned{rule.guard.luckyUpTo != kAlwaysLucky} |
           kEnergyPart * unsigned{guard.energy != Guard{}.energy} |
           kHerePart * unsigned{guard.here != Guard::kAnything || rule.guard.notHere != 0} |
           kBesidePart * unsigned{guard.beside != Guard::kAnything};
}

/// One branch for all of the parts is easier to predict than one for each.
template <unsigned parts>
bool passesGuard(Turn& turn, const Step& step)
{
    const Guard& guard = step.guard;
    const Classes here = turn.cells[turn.cell];
    unsigned passes = 1;
    if constexpr ((parts & kLuckPart) != 0)
        passes &= unsigned{turn.draw(step.salt) <= guard.luckyUpTo};
    if constexpr ((parts & kEnergyPart) != 0)
        passes &= unsigned{guard.energy.contains(turn.self->energy)};
    if constexpr ((parts & kHerePart) != 0)
        passes &= unsigned{(here & guard.here) != 0} & unsigned{(here & guard.notHere) == 0};
    if constexpr ((parts & kBesidePart) != 0)
        passes &= unsigned{(turn.cells.around(turn.cell) & guard.beside) != 0};
    return passes != 0;
}

constexpr auto kGuards = []<unsigned... parts>(std::integer_sequence<unsigned, parts...>) {
    return std::array<StepFunction, sizeof...(parts)>{runStep<passesGuard<parts>>...};
}(std::make_integer_sequence<unsigned, kAllParts + 1>());

bool passesChance(Turn& turn, const Step& step)
{
    return isLucky(turn, *step.rule);
}

/// Where a rule keeps what its tests of the ground have found.
enum class Memo { None, InClasses, InFilter };

/// For a rule with variants or a memo, whose tests are one step. Its `amount` is the rule's place.
template <Memo memo>
bool passesTests(Turn& turn, const Step& step)
{
    const CompiledRule& rule = *step.rule;
    const Facing facing = turn.facingBefore = turn.self->facing;
    const bool hasPassed = memo == Memo::InClasses && (turn.cells[turn.cell] & rule.passedHere) != 0;
    const Step* const failed = tryTests(turn, rule, hasPassed ? rule.memoUpTo : rule.guardedUpTo).test;
    const bool groundFails = failed && failed < rule.tests.data() + rule.memoUpTo;
    if (memo == Memo::InClasses)
        turn.cells[turn.cell] |= groundFails ? rule.guard.notHere : rule.passedHere;
    if (memo == Memo::InFilter && groundFails)
        turn.population.program.filter.ruleOut(
            turn.cell, rule.facingMatters ? std::optional(facing) : std::nullopt, step.amount);
    return !failed;
}

/// A rule that does not apply turns nobody.
bool turnBack(Turn& turn, const Step& /*step*/)
{
    turn.self->facing = turn.facingBefore;
    turn.mirror = 0;
    return false;
}

/// After the rule's actions, of which the step's `amount` have succeeded.
bool account(Turn& turn, const Step& step)
{
    turn.mirror = 0;
    if (turn.population.isPlant())
        turn.self->facing = 0;
    if (std::exchange(turn.idleActions, 0) == step.amount)
        ++turn.tallies.of(Figure::RuleWasted, turn.population.id, step.rule->index);
    return true;
}

/// An action may eat or replace it before a later one reads it.
bool rememberTargetPlant(Turn& turn, const Step& /*step*/)
{
    ThreadState& worker = turn.engine.workers[turn.thread];
    Plant& plant = worker.targetPlant =
        plantOn(turn.engine, turn.cells.pointOf(turn.target),
                turn.population.isPlant() && !turn.engine.pastPlants.species.empty());
    if (plant.species != kNoSpecies)
        std::copy_n(plant.values, turn.engine.populations[plant.species].columns,
                    worker.targetValues.begin());
    plant.values = worker.targetValues.data();
    turn.targetPlant = &plant;
    return true;
}

bool tellObserver(Turn& turn, const Step& step)
{
    turn.engine.observer(turn, step.rule);
    return true;
}

bool takeVaryingTime(Turn& turn, const Step& step)
{
    turn.takes = step.rule->varyingTakes->wholeOf(turn, turn.subject());
    return true;
}

template <bool continues, bool takesTime>
void finishRule(Turn& turn, const Step& step)
{
    const CompiledRule& rule = *step.rule;
    ++turn.fired[rule.index];
    turn.followed = &rule;
    if (takesTime)
        turn.takes = rule.takes;
    if (continues)
        runNext(turn, step);
}

bool askRing(Turn& turn, const Step& /*step*/)
{
    turn.possible = turn.population.program.filter.possibleByRing(turn.cells, turn.cell, turn.self->facing);
    return true;
}

bool askMemo(Turn& turn, const Step& /*step*/)
{
    const RuleFilter& filter = turn.population.program.filter;
    if (!filter.knows(turn.cell))
        return false;
    turn.possible = filter.possibleAt(turn.cell, turn.self->facing);
    return true;
}

/// It is a detour, and fails in order to come back.
bool startMemo(Turn& turn, const Step& /*step*/)
{
    RuleFilter& filter = turn.population.program.filter;
    filter.learn(turn.cells, turn.cell);
    turn.possible = filter.possibleAt(turn.cell, turn.self->facing);
    return false;
}

/// Goes to the first rule, from the step's `amount` on, that the filter has let through.
void skipRules(Turn& turn, const Step& step)
{
    const Step& start =
        *turn.population.program.starts[step.amount + rulesToSkip(step.amount, turn.possible)];
    start.run(turn, start);
}

/// Where a compiler has not made jumps of the steps' calls, this keeps the stack short.
void unwind(Turn& turn, const Step& step)
{
    turn.resumesAt = &step + 1;
}

void endTurn(Turn& /*turn*/, const Step& /*step*/) {}

/// Adds steps to a program. Until the last is in, a step's `otherwise` is a label.
class Linker {
public:
    Linker(Program& program, bool isObserved) : program_(program), isObserved_(isObserved) {}

    void link()
    {
        const bool filters = !program_.filter.isBlind();
        std::vector<Label> starts;
        if (isObserved_)
            add({runStep<tellObserver>});
        Label next = newLabel();
        for (const CompiledRule& rule : program_.rules) {
            if (filters && (!rule_ || rule_->continues))
                addFilter(next);
            place(next);
            if (filters)
                add({.run = skipRules, .amount = static_cast<int>(starts.size())});
            place(starts.emplace_back(newLabel()));
            if (depth_ >= kDeepest) { // A step that fails may have jumped over the last one.
                program_.steps.push_back({unwind});
                depth_ = 0;
            }
            rule_ = &rule;
            addRule(next = newLabel());
        }
        place(starts.emplace_back(next));
        add({endTurn});
        for (const std::function<void()>& addDetour : detours_)
            addDetour();

        for (const auto& [step, label] : jumps_)
            program_.steps[step].otherwise = &program_.steps[places_[label]];
        for (const Label start : starts)
            program_.starts.push_back(&program_.steps[places_[start]]);
    }

private:
    using Label = std::size_t;

    static constexpr int kDeepest = 128;

    void addFilter(Label next)
    {
        if (program_.filter.remembers())
            add({runStep<askMemo>}, detour([=, this] { add({runStep<startMemo>}, next); }));
        else
            add({runStep<askRing>});
    }

    void addRule(Label nextRule)
    {
        const CompiledRule& rule = *rule_;
        if (const unsigned parts = guardPartsOf(rule); parts != 0)
            add({.run = kGuards[parts], .salt = rule.salt, .guard = rule.guard}, nextRule);
        if (rule.varyingChance)
            add({runStep<passesChance>}, nextRule);
        const auto place = static_cast<int>(rule_ - program_.rules.data());
        if (rule.guard.notHere != 0)
            add({runStep<passesTests<Memo::InClasses>>}, nextRule);
        else if (program_.filter.remembers() && place < int{kFilteredRules} &&
                 rule.memoUpTo > rule.guardedUpTo)
            add({.run = runStep<passesTests<Memo::InFilter>>, .amount = place}, nextRule);
        else if (rule.variants != 1)
            add({runStep<passesTests<Memo::None>>}, nextRule);
        else
            for (const Step& test : std::span(rule.tests).subspan(rule.guardedUpTo))
                add(test, nextRule);
        const Label givesUp =
            rule.variants == 1 ? nextRule : detour([=, this] { add({runStep<turnBack>}, nextRule); });
        if (rule.target)
            add(*rule.target, givesUp);
        if (rule.readsTarget)
            add({runStep<rememberTargetPlant>});
        for (int done = 0; const Step& action : rule.actions) {
            add(action, done == 0 ? givesUp : detour([=, this] { addEnding(done, false); }));
            ++done;
        }
        addEnding(static_cast<int>(rule.actions.size()), rule.continues);
    }

    void addEnding(int actionsDone, bool continues)
    {
        if (rule_->digs || rule_->variants != 1)
            add({.run = runStep<account>, .amount = actionsDone});
        if (rule_->varyingTakes)
            add({runStep<takeVaryingTime>});
        if (isObserved_)
            add({runStep<tellObserver>});
        if (rule_->takes != 0)
            add({continues ? finishRule<true, true> : finishRule<false, true>});
        else
            add({continues ? finishRule<true, false> : finishRule<false, false>});
    }

    void add(Step step, std::optional<Label> otherwise = {})
    {
        if (++depth_ % kDeepest == 0)
            program_.steps.push_back({unwind});
        if (otherwise)
            jumps_.emplace_back(program_.steps.size(), *otherwise);
        program_.steps.emplace_back(std::move(step)).rule = rule_;
    }

    /// Steps of the rule in hand that come after the end of the row.
    Label detour(std::function<void()> addSteps)
    {
        const Label label = newLabel();
        detours_.emplace_back([this, label, rule = rule_, addSteps = std::move(addSteps)] {
            rule_ = rule;
            place(label);
            addSteps();
        });
        return label;
    }

    Label newLabel()
    {
        places_.emplace_back();
        return places_.size() - 1;
    }

    void place(Label label) { places_[label] = program_.steps.size(); }

    Program& program_;
    bool isObserved_;
    const CompiledRule* rule_ = nullptr;
    int depth_ = 0;                   // Steps since a rule began with an unwind.
    std::vector<std::size_t> places_; // By label.
    std::vector<std::pair<std::size_t, Label>> jumps_;
    std::vector<std::function<void()>> detours_;
};

} // namespace

void link(Program& program, bool isObserved)
{
    Linker(program, isObserved).link();
}

Failure tryTests(Turn& turn, const CompiledRule& rule, std::size_t first)
{
    Variants variants = rule.variants;
    for (auto test = rule.tests.begin() + first; test != rule.tests.end(); ++test) {
        const Variants passing = variantsPassing(turn, *test, turn.subject(), variants);
        if (passing == 0)
            return {&*test, variants};
        variants = passing;
    }
    if (rule.variants != 1) {
        const int variant = randomBit(variants, keyed(turn.key, rule.salt));
        turn.self->facing = turned(turn.self->facing, variant);
        turn.mirror = variant & kMirrored;
    }
    return {};
}

} // namespace warren
