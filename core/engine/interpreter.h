// Tries a species' rules in order. Creatures and plants of every species take their turns this way.
#pragma once

#include "core/engine/turn.h"

namespace warren {

/// Lays the program's compiled rules out as one row of steps.
void link(Program& program, bool isObserved);

/// Returns the last rule that applied, or else the program's `idle`.
inline const CompiledRule& followRules(Turn& turn, const Program& program)
{
    turn.followed = &program.idle;
    program.steps.front().run(turn, program.steps.front());
    while (turn.resumesAt) [[unlikely]] {
        const Step& step = *std::exchange(turn.resumesAt, nullptr);
        step.run(turn, step);
    }
    return *turn.followed;
}

/// A chance that varies is taken at its largest here,
inline bool mayBeLucky(const Turn& turn, const CompiledRule& rule)
{
    return turn.draw(rule.salt) <= rule.guard.luckyUpTo;
}

/// and as it is here.
inline bool isLucky(const Turn& turn, const CompiledRule& rule)
{
    return rule.varyingChance
               ? scaled(turn.draw(rule.salt), kCertain) < rule.varyingChance->of(turn, turn.subject())
               : mayBeLucky(turn, rule);
}

struct Failure {
    const Step* test = nullptr; // Null if there is none.
    Variants variants = 1;      // Those that were still left.
};

/// Tries a rule's tests from one on. If they may be rotated or mirrored, turns to a way in which they hold.
Failure tryTests(Turn& turn, const CompiledRule& rule, std::size_t first);

} // namespace warren
