// What the functions behind the rule language's actions share.
#pragma once

#include "core/sim/batch.h"

namespace warren {

/// Idle is a success that changed nothing, such as digging floor.
enum class Result : std::uint8_t { Impossible = 0, Done = 1, Idle = 3 };

constexpr Result doneIf(bool possible)
{
    return static_cast<Result>(possible);
}

/// The cell that an action works on.
inline Point cellOf(const Step& step, const Turn& turn)
{
    return step.aim == Aim::Target ? turn.target : turn.cell() + step.steps[turn.orientation()];
}

template <Result (*act)(Batch&, const Step&, Turn&)>
WARREN_INNER_LOOP Lanes inLanes(Batch& batch, const Step& step, Lanes lanes)
{
    Lanes idle = 0;
    const Lanes possible = batch.keep(lanes, [&](Turn& turn) {
        const Result result = act(batch, step, turn);
        if (result == Result::Idle)
            idle |= Lanes{1} << (&turn - batch.turns.data());
        return result != Result::Impossible;
    });
    batch.idle &= ~possible | idle;
    return possible;
}

/// Each is null for a word that it does not cover.
StepFunction movementFunction(Op op);
StepFunction plantFunction(Op op);

/// Puts a new plant where it can live, on a bare cell or over a plant that `replaces` matches.
bool sow(Batch& batch, SpeciesId plant, Point cell, const Things& replaces, Random random);

} // namespace warren
