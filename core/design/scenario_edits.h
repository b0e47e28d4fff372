// Writes positions on the level into a scenario's text. Everything here throws InputError.
#pragma once

#include "core/design/draft.h"

#include <span>

namespace warren {

Node sizeNode(Size size);

/// Rewrites the size, and the positions, areas and counts with it, so that it runs as --size would run it.
/// A drawn level keeps its own size, which has to be the one asked for.
void resizeScenario(Draft& draft, Size size);

/// In these, `design` is the one that the draft was made from, and cells are those of its level.
void setMarker(Draft& draft, const Design& design, const Marker& marker);
void removeMarker(Draft& draft, const std::string& name);

/// Adds changes to the end of the scenario's `start`. Returns false, and adds none, if they are more than a
/// file that is read after every edit should hold.
bool keepChanges(Draft& draft, const Design& design, std::span<const Change> changes);

} // namespace warren
