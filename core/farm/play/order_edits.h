// A farm's orders as part of its design's texts, and as a file of their own. Everything here throws
// InputError.
#pragma once

#include "core/design/draft.h"

namespace warren {

/// The rule group that the player writes.
Address ordersIn(const Draft& draft, const Design& design);

/// Those for a chore and place that have no order yet, whose numbers the player may have tuned, and any that
/// hires.
std::vector<Node> newOrdersAmong(const Design& design, std::vector<Node> orders);

/// An order takes the place of one for the same chore in the same place. Otherwise it goes last, or first if
/// it hires.
DesignPtr withOrdersAdded(const Design& design, std::span<const Node> orders);
DesignPtr withOrdersReplaced(const Design& design, std::span<const Node> orders);

/// An orders file is a rule group.
DesignPtr withOrdersFile(const Design& design, const std::string& path);
std::string ordersText(const Design& design);

/// A sentence for each rule of the farmhands that is an order, and the name of each other.
std::vector<std::string> handsRuleTexts(const Design& design);

/// The design with the shipped part that makes any scenario a farm.
DesignPtr withFarming(const Design& design);

} // namespace warren
