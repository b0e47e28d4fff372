// A change as a scenario would have it written.
#pragma once

#include "core/language/design.h"
#include "core/language/node.h"

namespace warren {

Node nodeOfCell(Point cell);
Node nodeOfAreas(std::span<const Rect> areas);
Node nodeOfProperties(std::span<const Property> properties);

/// The keys that depend on the level's size.
std::vector<Node> placementOf(const Change& change);

/// All that a user can give one by hand.
Node nodeOfChange(const Change& change, const Design& design);

} // namespace warren
