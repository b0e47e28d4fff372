// Works out whether one creature's turn could affect another's, from what each step reads and writes.
#pragma once

#include "core/sim/program.h"

namespace warren {

/// True if no step writes anything that another step reads or writes. A step keeps the creatures' order, so
/// it may depend on itself.
bool stepsAreIndependent(const Program& program, SpeciesId species);

} // namespace warren
