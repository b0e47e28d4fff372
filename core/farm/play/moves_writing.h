// Writes the game in a history as a `.moves` file.
#pragma once

#include "core/history/history.h"

namespace warren {

struct WrittenMoves {
    std::string text;   // Its first lines give the command that replays it.
    std::string caveat; // Why that may end otherwise than the game did. Empty if it cannot.
};

/// The keeper's moves and the changes of orders that led to the playhead, each at its tick. It runs the game
/// again, as far as `progress` lets it. Throws InputError if the start of the game has not been kept.
WrittenMoves writeMoves(const Recording& recording, const Progress& progress = {});

} // namespace warren
