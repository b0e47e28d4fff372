// The interpreter: tries a species' rules in order.
#include "core/sim/batch.h"

namespace warren {
namespace {

/// Whether the rule's tests and pattern hold. If they may be rotated or mirrored, turns to a way that does.
bool testsHold(const Batch& batch, const CompiledRule& rule, Turn& turn)
{
    const Asker asker = batch.asker(turn);
    const Subject subject{turn.cell(), turn.self->facing, turn.self, turn.key};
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

void noteFiring(Batch& batch, const CompiledRule& rule, Lanes lanes)
{
    batch.firings.push_back({&rule, lanes});
    batch.tallies.of(Figure::RuleFired, batch.population.id, rule.index) += countBits(lanes);
    if ((lanes & batch.idle) != 0)
        batch.tallies.of(Figure::RuleWasted, batch.population.id, rule.index) +=
            countBits(lanes & batch.idle);
}

struct Outcome {
    Lanes applied = 0;
    Lanes finished = 0; // Where every action could be done.
};

bool isLucky(const Turn& turn, std::uint64_t salt, Chance chance)
{
    return scaled(turn.draw(salt), kCertain) < chance;
}

Lanes lucky(Batch& batch, const CompiledRule& rule, Lanes lanes)
{
    return batch.where(lanes, [salt = rule.salt, chance = rule.chance](const Turn& turn) {
        return isLucky(turn, salt, chance);
    });
}

Outcome tryRule(Batch& batch, const CompiledRule& rule, Lanes lanes)
{
    if (rule.chance < kCertain)
        lanes =
            lanes == 1 ? Lanes{isLucky(batch.turns[0], rule.salt, rule.chance)} : lucky(batch, rule, lanes);
    if (!rule.tests.empty() || rule.variants != 1)
        lanes = batch.keep(lanes, [&](Turn& turn) { return testsHold(batch, rule, turn); });
    if (lanes == 0)
        return {};

    const Lanes tried = lanes;
    if (rule.target)
        lanes = rule.target->run(batch, *rule.target, lanes);
    Outcome outcome{lanes};
    batch.idle = lanes;
    for (std::size_t action = 0; action < rule.actions.size() && lanes != 0; ++action) {
        lanes = rule.actions[action].run(batch, rule.actions[action], lanes);
        if (action == 0)
            outcome.applied = lanes;
    }
    outcome.finished = lanes;

    if (rule.variants != 1) {
        batch.forEach(tried & ~outcome.applied, [](Turn& turn) { turn.self->facing = turn.facingBefore; });
        batch.forEach(tried, [](Turn& turn) { turn.mirror = 0; });
    }
    if (outcome.applied != 0)
        noteFiring(batch, rule, outcome.applied);
    return outcome;
}

/// `alone` promises that the only lane is the first, which lets the compiler drop the loops over lanes.
template <bool alone>
WARREN_INNER_LOOP Lanes followIn(Batch& batch, Lanes lanes)
{
    if (alone)
        lanes = 1;
    Lanes alive = lanes;
    batch.firings.clear();
    const Program& program = batch.population.program;
    const auto lookAround = [&](Lanes moved) {
        if (program.gated)
            batch.forEach(moved,
                          [&](Turn& turn) { turn.around = batch.engine.ground.openAround(turn.cell()); });
    };
    lookAround(lanes);
    const bool skips = alone && program.gated;
    const auto next = [&](std::size_t index) -> std::size_t {
        return skips ? program.nextRule[index][batch.turns[0].around] : index;
    };
    for (std::size_t index = next(0), end = program.rules.size(); index < end; index = next(index + 1)) {
        const CompiledRule& rule = program.rules[index];
        const Lanes hopeful = !rule.gated ? lanes : batch.where(alone ? 1 : lanes, [&](const Turn& turn) {
            return (rule.gate[turn.around] & rule.orientations[turn.self->facing]) != 0;
        });
        if (hopeful == 0)
            continue;
        const Outcome outcome = tryRule(batch, rule, alone ? 1 : hopeful);
        if (rule.fatal)
            alive &= ~outcome.finished;
        lanes &= alive & ~(rule.continues ? outcome.applied & ~outcome.finished : outcome.applied);
        lookAround(lanes & outcome.applied);
        if (lanes == 0)
            break;
    }
    return alive;
}

} // namespace

Lanes followRules(Batch& batch, Lanes lanes)
{
    return lanes == 1 ? followIn<true>(batch, lanes) : followIn<false>(batch, lanes);
}

} // namespace warren
