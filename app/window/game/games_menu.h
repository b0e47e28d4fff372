// The Farm menu's games: the homestead, those that have been kept, and the challenges with their best scores.
#pragma once

#include "app/window/main_window.h"

namespace warren {

void addGames(MainWindow& window);

} // namespace warren
