// The targets of the rule language. Each sets a turn's target, and says whether it found one.
#pragma once

#include "core/sim/batch.h"

namespace warren {

StepFunctions targetFunctions(const Step& target);

/// Whether a target is one of the four sides, by its ground alone.
bool isPlainNeighbour(const Step& target);

/// A bit for each of kSides that such a target could be.
inline unsigned plainSides(const Ground& ground, const Step& target, Point cell)
{
    return sidesWith(target.things.grounds, ground.sidesOf(cell));
}

} // namespace warren
