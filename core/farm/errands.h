// The gauges and chores of all rules, and what they need to know of the whole farm.
#pragma once

#include "core/farm/work.h"

namespace warren {

/// Makes an engine's FarmWork, if it has none.
FarmWork& beginWork(Engine& engine);

/// Notes a gauge or chore of a species' rules, and gives its step the errand's index as its `amount`.
void enrolErrand(Step& step, Compiler& compiler);
/// After all of those.
void enrolTrades(Engine& engine);

/// Finds each errand's zone and site.
void locateErrands(Engines floors);
/// Takes their readings, and counts their hands.
void surveyErrands(Engines floors);

} // namespace warren
