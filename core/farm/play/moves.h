// `.moves` files: a keeper's game as a YAML list, and playing it on a history.
#pragma once

#include "core/farm/play/game.h"
#include "core/language/node.h"

namespace warren {

/// What `step` calls each of kSides.
inline constexpr std::array kCompass{"north", "east", "south", "west"};

/// Checks all that does not depend on a scenario. Throws InputError.
Node readMoves(const std::string& path);
Node parseMoves(const std::string& text, const std::string& path);

/// Where the file asked how the farm stands.
struct GameStage {
    std::string name;
    Tick tick = 0;
    std::int64_t yield = 0;
};

struct PlayedGame {
    std::vector<GameStage> stages;
    std::vector<InputError> refusals; // Of moves that were passed over, each at its place.
};

/// Makes the moves until the game is decided, heedless of danger, and then lets the scenario's ticks run out.
/// Throws InputError, before the first move, for a species, cell or order that the scenario has no place for.
PlayedGame playMoves(History& history, const Node& moves, const Progress& progress = {});

} // namespace warren
