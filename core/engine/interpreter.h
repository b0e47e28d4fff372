// Tries a species' rules in order. Creatures and plants of every species take their turns this way.
#pragma once

#include "core/engine/choices.h"
#include "core/engine/senses.h"

namespace warren {

inline bool isLucky(const Turn& turn, const CompiledRule& rule)
{
    return turn.draw(rule.salt) <= rule.luckyUpTo;
}

/// The chance, the guard and the memo. One branch for them all is easier to predict than one for each.
inline bool passesGuard(const Turn& turn, const CompiledRule& rule)
{
    const Guard& guard = rule.guard;
    const Classes here = turn.cells[turn.cell];
    unsigned passes = unsigned{isLucky(turn, rule)} & unsigned{guard.energy.contains(turn.self->energy)} &
                      unsigned{(here & guard.here) != 0} & unsigned{(here & rule.failedHere) == 0};
    if (guard.beside != Guard::kAnything)
        passes &= unsigned{(turn.cells.around(turn.cell) & guard.beside) != 0};
    return passes != 0;
}

struct Failure {
    const Step* test = nullptr; // Null if there is none.
    Variants variants = 1;      // Those that were still left.
};

/// Tries a rule's tests from one on. If they may be rotated or mirrored, turns to a way in which they hold.
inline Failure tryTests(Turn& turn, const CompiledRule& rule, std::size_t first)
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

/// Returns the step that failed, or the end.
inline const Step* runSteps(Turn& turn, const CompiledRule& rule)
{
    const Step* step = rule.steps.data();
    const Step* const end = std::to_address(rule.steps.end());
    while (step->run(turn, *step) && ++step != end) {
    }
    return step;
}

/// The same, after the tests. A rule that does not apply turns nobody.
[[gnu::noinline, gnu::flatten]] inline const Step* runTestsAndSteps(Turn& turn, const CompiledRule& rule)
{
    const Facing facing = turn.self->facing;
    Classes& here = turn.cells[turn.cell];
    const Step* const failed =
        tryTests(turn, rule, (here & rule.passedHere) != 0 ? rule.memoUpTo : rule.guardedUpTo).test;
    here |= failed && failed < rule.tests.data() + rule.memoUpTo ? rule.failedHere : rule.passedHere;
    if (failed)
        return rule.steps.data();
    const Step* const stop = runSteps(turn, rule);
    turn.mirror = 0;
    if (stop <= rule.firstAction)
        turn.self->facing = facing;
    return stop;
}

struct Followed {
    const CompiledRule* rule = nullptr; // The last that applied.
    bool died = false;
};

/// `fired` counts by rule.
[[gnu::always_inline]] inline Followed followRules(Turn& turn, std::int64_t* fired)
{
    const Program& program = turn.population.program;
    const CompiledRule* const first = program.rules.data();
    const CompiledRule* const end = std::to_address(program.rules.end());
    const auto possibleRules = [&] {
        return program.filter.possibleAt(turn.cells, turn.cell, turn.self->facing);
    };
    if (turn.isObserved) [[unlikely]]
        turn.engine.observer(turn, nullptr);
    Followed followed;
    const bool isFiltered = !program.filter.isBlind();
    RuleSet possible = isFiltered ? possibleRules() : kEveryRule;
    for (const CompiledRule* rule = first; rule != end; ++rule) {
        if (possible != kEveryRule) {
            rule += rulesToSkip(rule - first, possible);
            if (rule == end)
                break;
        }
        if (rule->isGuarded ? !passesGuard(turn, *rule) : !isLucky(turn, *rule))
            continue;
        const Step* const stop = rule->testsTogether ? runTestsAndSteps(turn, *rule) : runSteps(turn, *rule);
        if (stop <= rule->firstAction)
            continue;
        ++fired[rule->index];
        if (turn.idleActions != 0 && std::exchange(turn.idleActions, 0) == stop - rule->firstAction)
            ++turn.tallies.of(Figure::RuleWasted, turn.population.id, rule->index);
        if (turn.isObserved) [[unlikely]]
            turn.engine.observer(turn, rule);
        followed.rule = rule;
        if (stop != std::to_address(rule->steps.end()))
            break;
        if (!rule->continues) {
            followed.died = rule->fatal;
            break;
        }
        if (isFiltered)
            possible = possibleRules();
    }
    return followed;
}

} // namespace warren
