// What a user can do to a run from outside, as values that are checked, applied and logged.
#pragma once

#include "core/sim/simulation.h"

#include <string>
#include <variant>

namespace warren {

struct Reseed {
    std::uint64_t seed = 0;
};

/// Applied to the world at the end of its tick. A DesignPtr is a later revision of the design.
/// Snapshots store an alternative's index, so a new one goes last.
using Edit = std::variant<Change, DesignPtr, Reseed, ClientMove>;

struct LoggedEdit {
    Tick tick = 0;
    Edit edit;
    std::string label;
    /// For a design that was loaded from a file: how many of the branch's first edits that file holds, as
    /// changes under `start`.
    std::int32_t absorbs = 0;
};

using LoggedEditPtr = std::shared_ptr<const LoggedEdit>;

/// Throws an InputError unless the edit is safe to apply to a world that runs under this design.
void checkEdit(const Edit& edit, const Design& design);

/// The same, for the areas of one.
void checkAreas(std::span<const Rect> areas);

void applyEdit(Simulation& simulation, const Edit& edit);

} // namespace warren
