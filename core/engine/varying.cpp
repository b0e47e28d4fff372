#include "core/engine/varying.h"

#include "core/engine/turn.h"

namespace warren {
namespace {

const Step& filledIn(const Turn& turn, const Step& step, const Subject& subject)
{
    Step& instance = (*step.instances)[turn.thread];
    const auto fill = [&](Slot slot, std::int32_t& number) {
        if (const Formula* formula = step.formula(slot);
            formula && !step.clause->operands[static_cast<std::size_t>(slot)]->isBare)
            number = formula->wholeOf(turn, subject);
    };
    fill(Slot::Amount, instance.amount);
    fill(Slot::Within, instance.within);
    fill(Slot::Min, instance.range.min);
    fill(Slot::Max, instance.range.max);
    if (step.formula(Slot::Ahead) || step.formula(Slot::Right)) {
        Offset offset = step.clause->at.value_or(Offset{});
        fill(Slot::Ahead, offset.ahead);
        fill(Slot::Right, offset.right);
        instance.offsets = turn.cells.offsetsOf(offset);
    }
    return instance;
}

bool holdsFilledIn(const Turn& turn, const Step& step, const Subject& subject)
{
    const Step& instance = filledIn(turn, step, subject);
    return instance.holds(turn, instance, subject);
}

Variants holdsInFilledIn(const Turn& turn, const Step& step, const Subject& subject, Variants variants)
{
    const Step& instance = filledIn(turn, step, subject);
    return instance.holdsIn(turn, instance, subject, variants);
}

bool canFilledIn(const Turn& turn, const Step& step)
{
    const Step& instance = filledIn(turn, step, turn.subject());
    return instance.can(turn, instance);
}

bool succeedsFilledIn(Turn& turn, const Step& step)
{
    const Step& instance = filledIn(turn, step, turn.subject());
    return instance.perform ? instance.perform(turn, instance)
           : instance.pick  ? instance.pick(turn, instance)
                            : instance.holds(turn, instance, turn.subject());
}

} // namespace

void makeVarying(Step& step, int threads)
{
    step.instances = std::make_shared<std::vector<Step>>(threads, step);
    step.run = runStep<succeedsFilledIn>;
    step.pick = succeedsFilledIn;
    step.holds = holdsFilledIn;
    step.holdsIn = holdsInFilledIn;
    step.can = canFilledIn;
    step.guard = {};
    step.guardIsExact = false;
    step.demands.clear();
    step.sidesOf.reset();
}

} // namespace warren
