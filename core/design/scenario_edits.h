// Writes what is done on the level into a scenario's text. Everything here throws InputError.
#pragma once

#include "core/design/draft.h"
#include "core/history/edit.h"

#include <span>

namespace warren {

Node sizeNode(Size size);

/// Rewrites the size, and the positions, areas and counts with it, so that it runs as --size would run it.
/// A drawn level keeps its own size, which has to be the one asked for.
void resizeScenario(Draft& draft, Size size);

/// The floor, from 0, that one of the scenario's own markers is on.
int homeOfMarker(std::string_view name, const Scenario& scenario);
/// In these, `design` is the one that the draft was made from, and cells are those of its level.
void setMarker(Draft& draft, const Design& design, const Marker& marker);
void removeMarker(Draft& draft, const std::string& name);
/// One that a dungeon's floor has in its own text, if it does.
void removeFloorMarker(Draft& draft, int floor, const std::string& name);

/// Lists a terrain or a vault that is shipped, or lies beside the scenario.
void addFileByName(Draft& draft, Source::Kind kind, const std::string& name);
/// It takes the place of any with its name.
void setVault(Draft& draft, const Node& vault);

/// Whether it would do something else, or nothing, on a level that has yet to be dug.
bool needsItsTick(const Change& change);

/// Digging has ended once the terrain has stayed as it is for this long.
constexpr Tick kStillTicks = 500;

/// What was done by hand at tick `from` or later is kept at tick `to`. On a level that is still being dug by
/// then, it waits.
struct Hastening {
    Tick from = 0;
    Tick to = 0; // 0 if all keeps its tick.
};

/// Adds changes to the end of the scenario's `start`. Returns false, and adds none, if they are more than a
/// file that is read after every edit should hold.
///
/// Given the `edits` of a run that end with these changes, it minds their ticks. If one of them needs the
/// level as it had been dug by then, as `connect` does, all that came after tick 0 become events.
bool keepChanges(Draft& draft, const Design& design, std::span<const Change> changes,
                 std::span<const LoggedEditPtr> edits = {}, Hastening hastening = {});
/// The design with those changes kept, if any of them needs a dug level, and else as it is.
DesignPtr withFurnishings(const DesignPtr& design, std::span<const Change> changes,
                          std::span<const LoggedEditPtr> edits, Hastening hastening = {});

} // namespace warren
