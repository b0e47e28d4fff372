// Lets any word take numbers that vary, without knowing it: it runs on a copy of its step that has them
// filled in.
#pragma once

#include "core/engine/program.h"

namespace warren {

/// Once the step has been prepared for its numbers at their largest.
void makeVarying(Step& step, int threads);

} // namespace warren
