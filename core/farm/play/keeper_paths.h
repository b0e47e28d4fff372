// Finds the keeper's next move towards a place or a chore.
#pragma once

#include "core/farm/refusal.h"
#include "core/farm/state.h"
#include "core/sim/simulation.h"

#include <optional>

namespace warren {

/// The keeper finds a way to a given cell within this many cells each way,
constexpr int kFarthestWalk = 128;
/// and finds work of its own accord within this many steps.
constexpr int kFarthestWork = 60;

/// A chore on one cell, or on the nearest where it can be done.
struct Handwork {
    Chore chore = Chore::Harvest;
    SpeciesId species = kNoSpecies; // Without one, whatever suits.
    std::optional<Point> cell;
};

struct NextMove {
    Refusal refusal = Refusal::None;
    KeeperMove move;
    SpeciesId object = kNoSpecies; // What the chore will be done to, or with.
};

/// A careful keeper goes round danger where there is a way round.
NextMove nextMoveTo(const Simulation& simulation, Point cell, bool careful);
NextMove nextMoveFor(const Simulation& simulation, const Handwork& work, bool careful);

} // namespace warren
