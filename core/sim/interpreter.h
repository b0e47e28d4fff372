// Tries a species' rules in order. `width` is kLanes, or 1 for a species whose turns could affect each other,
// for which the compiler drops every loop over lanes.
#pragma once

#include "core/sim/batch.h"

namespace warren {

template <int width>
class Interpreter {
public:
    explicit Interpreter(Batch& batch)
        : batch_(batch), rules_(batch.population.program.rules), gates_(batch.population.program.gates),
          fired_(&batch.tallies.of(Figure::RuleFired, batch.population.id)),
          wasted_(&batch.tallies.of(Figure::RuleWasted, batch.population.id))
    {
    }

    /// Calls `applied(rule, lanes)` for each rule that applies, in order. Returns the lanes that are still
    /// alive.
    template <class Applied>
    Lanes follow(Lanes lanes, Applied applied)
    {
        Lanes alive = lanes;
        RuleSet possible = lookAround(lanes);
        for (std::size_t index = 0;; ++index) {
            index += __builtin_ctzll(rulesFrom(index, possible));
            if (index >= rules_.size())
                return alive;
            const CompiledRule& rule = rules_[index];
            const Outcome outcome = tryRule(rule, throughGate(index, lanes));
            if (outcome.applied == 0)
                continue;
            applied(rule, outcome.applied);
            if (rule.fatal)
                alive &= ~outcome.finished;
            lanes &= alive & ~(rule.continues ? outcome.applied & ~outcome.finished : outcome.applied);
            if (lanes == 0)
                return alive;
            possible = lookAround(lanes);
        }
    }

private:
    struct Outcome {
        Lanes applied = 0;
        Lanes finished = 0; // Where every action could be done.
    };

    /// Returns the rules that could apply in any of the lanes.
    RuleSet lookAround(Lanes lanes)
    {
        if (gates_.isBlind())
            return gates_.possibleAnywhere();
        RuleSet possible = 0;
        batch_.forEach<width>(lanes, [&](Turn& turn) {
            turn.possible = gates_.possibleAt(batch_.engine.ground, turn.cell(), turn.self->facing);
            possible |= turn.possible;
        });
        return possible;
    }

    Lanes throughGate(std::size_t rule, Lanes lanes)
    {
        if (width == 1 || gates_.isBlind())
            return lanes;
        return batch_.where<width>(
            lanes, [&](const Turn& turn) { return (rulesFrom(rule, turn.possible) & 1) != 0; });
    }

    /// Whether the rule's tests and pattern hold. If they may be rotated or mirrored, turns to a way that
    /// does.
    bool testsHold(const CompiledRule& rule, Turn& turn) const
    {
        const Asker asker = batch_.asker(turn);
        const Subject subject{turn.self->cell, turn.self->facing, turn.self, turn.key};
        if (rule.variants == 1)
            return passesAll(asker, rule.tests, subject);
        Variants variants = rule.variants;
        for (const Step& test : rule.tests) {
            variants = variantsPassing(asker, test, subject, variants);
            if (variants == 0)
                return false;
        }
        const int variant = randomBit(variants, keyed(turn.key, rule.salt));
        turn.facingBefore = std::exchange(turn.self->facing, turned(turn.self->facing, variant));
        turn.mirror = variant & kMirrored;
        return true;
    }

    Lanes run(const Step& step, Lanes lanes)
    {
        if (width > 1)
            return step.run.together(batch_, step, lanes);
        const Result result = step.run.alone(batch_, step, batch_.turns.front());
        batch_.idle &= Lanes{result != Result::Done};
        return Lanes{result != Result::Impossible};
    }

    Outcome tryRule(const CompiledRule& rule, Lanes lanes)
    {
        if (rule.unluckyFrom != kAlwaysLucky)
            lanes = batch_.where<width>(lanes, [salt = rule.salt, limit = rule.unluckyFrom](
                                                   const Turn& turn) { return turn.draw(salt) < limit; });
        if (rule.isTested)
            lanes = batch_.keep<width>(lanes, [&](Turn& turn) { return testsHold(rule, turn); });
        if (lanes == 0)
            return {};

        const Lanes tried = lanes;
        if (rule.target && !rule.strolls)
            lanes = run(*rule.target, lanes);
        Outcome outcome{lanes};
        batch_.idle = lanes;
        for (auto action = rule.actions.begin(); action != rule.actions.end() && lanes != 0; ++action) {
            lanes = run(*action, lanes);
            if (action == rule.actions.begin())
                outcome.applied = lanes;
        }
        outcome.finished = lanes;

        if (rule.variants != 1) {
            batch_.forEach<width>(tried & ~outcome.applied,
                                  [](Turn& turn) { turn.self->facing = turn.facingBefore; });
            batch_.forEach<width>(tried, [](Turn& turn) { turn.mirror = 0; });
        }
        fired_[rule.index] += countLanes<width>(outcome.applied);
        wasted_[rule.index] += countLanes<width>(outcome.applied & batch_.idle);
        return outcome;
    }

    Batch& batch_;
    std::span<const CompiledRule> rules_;
    const Gates& gates_;
    std::int64_t* fired_; // These two are by rule.
    std::int64_t* wasted_;
};

} // namespace warren
