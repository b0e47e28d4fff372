// Playing the keeper on a history: what the player wants, as logged moves and the ticks that they take.
#pragma once

#include "core/farm/play/keeper_paths.h"
#include "core/history/history.h"

namespace warren {

std::optional<KeeperMove> keeperMoveIn(const Edit& edit);

enum class GameOutcome { Open, Won, Lost };

/// A game is lost when its keeper has died, or when a goal's time is up. A win is for good.
GameOutcome outcomeOf(const Simulation& simulation);
/// On whichever floor it is.
std::optional<Point> keeperCell(const Simulation& simulation);
/// What could bite the keeper where it stands, or kNoSpecies.
SpeciesId threatToKeeper(const Simulation& simulation);

/// Something that the player has asked for, which may take many moves.
struct Intent {
    enum class Kind { Step, Walk, Work, Wait };

    Kind kind = Kind::Wait;
    Point place; // For a step its direction, and for a walk its end.
    Handwork work;
    int left = 1;              // Steps, chores or ticks.
    bool careful = true;       // Stops at danger, and when the game is decided.
    bool toggles = false;      // Fetches with empty hands, and puts down with full ones.
    Tick mostTicks = kMaxTick; // For each move. Fewer than it takes repeats one that danger cut short.
    int done = 0;
};

struct Stride {
    enum class End { GoesOn, Finished, Refused, Danger };

    End end = End::GoesOn;
    std::string message;
};

/// Makes the intent's next move, and runs the ticks that it takes.
Stride pursue(History& history, Intent& intent);

/// Those that pursue() runs after it.
Tick ticksTakenBy(const KeeperMove& move, const Design& design);

/// For a move that takes no time. Returns why it is refused, or nothing.
std::string makeMove(History& history, const KeeperMove& move);

/// The open cell nearest to `near` on which a keeper could enter, a safe one if there is any.
std::optional<Point> placeToEnter(const Simulation& simulation, Point near, int floor = 0);

/// Goes back to the last moment at which the keeper was safe for a while, on a new branch.
void rewindToSafety(History& history, Tick atLeast = 0);

} // namespace warren
