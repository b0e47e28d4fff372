// When a game that has been left running stops by itself.
#pragma once

#include "widgets/document/document.h"

namespace warren {

/// A game with a goal stops when it is decided, and for danger once on each cell where the keeper stands. One
/// without never does, since the keeper can enter it again.
Brake keepersBrake();

} // namespace warren
