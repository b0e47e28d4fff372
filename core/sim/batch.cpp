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
    const int variant = randomBit(variants, Random(keyed(turn.key, rule.salt)));
    turn.facingBefore = std::exchange(turn.self->facing, turned(turn.self->facing, variant));
    turn.mirror = variant & kMirrored;
    return true;
}

void noteFiring(Batch& batch, const CompiledRule& rule, Lanes lanes)
{
    const std::uint32_t number = rule.index + 1;
    const std::uint8_t activity = rule.activity;
    std::int64_t firings = 0;
    batch.forEach(lanes, [&](Turn& turn) {
        const std::uint32_t recent = turn.self->recentRules;
        turn.self->recentRules = recent << ((recent & 0xff) == number ? 0 : 8) | number;
        turn.activity = activity;
        ++firings;
    });
    batch.tallies.of(Figure::RuleFired, batch.population.id, rule.index) += firings;
    batch.forEach(lanes & batch.idle, [&](const Turn& /*turn*/) {
        ++batch.tallies.of(Figure::RuleWasted, batch.population.id, rule.index);
    });
    if (rule.target)
        batch.forEach(lanes, [&](Turn& turn) {
            turn.self->target = turn.target;
            turn.self->quarry = turn.quarry.species;
        });
    if (rule.takes != 0 && !rule.continues)
        batch.forEach(lanes, [&](Turn& turn) { turn.takes = rule.takes; });
}

struct Firing {
    Lanes applied = 0;
    Lanes finished = 0; // Where every action could be done.
};

Firing tryRule(Batch& batch, const CompiledRule& rule, Lanes lanes)
{
    if (rule.chance < kCertain)
        lanes = batch.where(lanes, [salt = rule.salt, chance = rule.chance](const Turn& turn) {
            return Random(turn.key + salt).happens(chance);
        });
    if (!rule.tests.empty() || rule.variants != 1)
        lanes = batch.where(lanes, [&](Turn& turn) { return testsHold(batch, rule, turn); });
    if (lanes == 0)
        return {};

    const Lanes tried = lanes;
    if (rule.target)
        lanes = rule.target->run(batch, *rule.target, lanes);
    Firing firing{lanes};
    batch.idle = lanes;
    for (std::size_t action = 0; action < rule.actions.size() && lanes != 0; ++action) {
        lanes = rule.actions[action].run(batch, rule.actions[action], lanes);
        if (action == 0)
            firing.applied = lanes;
    }
    firing.finished = lanes;

    if (rule.variants != 1) {
        batch.forEach(tried & ~firing.applied, [](Turn& turn) { turn.self->facing = turn.facingBefore; });
        batch.forEach(tried, [](Turn& turn) { turn.mirror = 0; });
    }
    if (firing.applied != 0)
        noteFiring(batch, rule, firing.applied);
    return firing;
}

} // namespace

Lanes followRules(Batch& batch, Lanes lanes)
{
    Lanes alive = lanes;
    for (const CompiledRule& rule : batch.population.program.rules) {
        const Firing firing = tryRule(batch, rule, lanes);
        if (rule.fatal)
            alive &= ~firing.finished;
        lanes &= alive & ~(rule.continues ? firing.applied & ~firing.finished : firing.applied);
        if (lanes == 0)
            break;
    }
    return alive;
}

} // namespace warren
