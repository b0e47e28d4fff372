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
    while (step->run(turn, *step))
        if (++step == end)
            break;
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

/// Whether followRules() has to ask the filter, or to tell an observer.
inline bool needsWatching(const Turn& turn)
{
    return turn.engine.observer || !turn.population.program.filter.isBlind();
}

/// `fired` counts by rule. `watches` is needsWatching(), which is settled once for a whole phase.
template <bool watches>
[[gnu::always_inline]] inline Followed followRules(Turn& turn, std::span<const CompiledRule> rules,
                                                   std::int64_t* fired)
{
    RuleSet possible = kEveryRule;
    const auto watch = [&](const CompiledRule* applied) {
        if (watches && turn.engine.observer) [[unlikely]]
            turn.engine.observer(turn, applied);
        if (watches && (!applied || applied->continues))
            possible = turn.population.program.filter.possibleAt(turn.cells, turn.cell, turn.self->facing);
    };
    watch(nullptr);
    Followed followed;
    for (const CompiledRule *rule = rules.data(), *const end = rule + rules.size(); rule != end; ++rule) {
        if (watches) {
            rule += rulesToSkip(rule - rules.data(), possible);
            if (rule == end)
                break;
        }
        if (rule->isGuarded ? !passesGuard(turn, *rule)
                            : rule->luckyUpTo != kAlwaysLucky && !isLucky(turn, *rule))
            continue;
        const Step* const stop = rule->testsTogether ? runTestsAndSteps(turn, *rule) : runSteps(turn, *rule);
        if (stop <= rule->firstAction)
            continue;
        ++fired[rule->index];
        if (turn.idleActions != 0 && std::exchange(turn.idleActions, 0) == stop - rule->firstAction)
            ++turn.tallies.of(Figure::RuleWasted, turn.population.id, rule->index);
        watch(rule);
        followed.rule = rule;
        if (stop != std::to_address(rule->steps.end()))
            break;
        if (!rule->continues) {
            followed.died = rule->fatal;
            break;
        }
    }
    return followed;
}

} // namespace warren
