// Leaving a game, and coming back to one that was kept.
#pragma once

#include "app/window/main_window.h"

namespace warren {

/// Whether unsaved changes are a player's, and so need a snapshot. Whoever has only edited a scenario file is
/// not one.
bool isPlayersGame(MainWindow& window);

/// A shipped challenge is left without a word. Of any other game the player is asked whether to keep it.
/// Calls `then` unless they go on playing.
void leaveGame(MainWindow& window, const std::function<void()>& then);

/// Where the games that have been kept are.
QString keptGamesFolder();

} // namespace warren
