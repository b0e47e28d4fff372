// The actions of the rule language.
#pragma once

#include "core/sim/batch.h"

namespace warren {

/// `unnoticed` is Program's.
StepFunctions actionFunctions(const Step& action, const Species& species, SpeciesId id, bool unnoticed);

/// Finds a plain neighbour and moves there in one step, for a creature that goes unnoticed.
StepFunctions strollFunctions();

/// The cell that an action works on.
inline Point cellOf(const Step& step, const Turn& turn)
{
    return step.aim == Aim::Target ? Point(turn.target) : turn.cell() + step.steps[turn.orientation()];
}

StepFunctions movementFunctions(Op op, bool unnoticed);
/// Empty for an action that a plant does as a creature would.
StepFunctions plantFunctions(Op op);

/// Puts a new plant where it can live, on a bare cell or over a plant that `replaces` matches.
bool sow(Batch& batch, SpeciesId plant, Point cell, const Things& replaces, Random random);

} // namespace warren
