// Why an order cannot work until the player does something about it.
#pragma once

#include "core/farm/work.h"

namespace warren {

struct OrderStatus {
    int rule = 0; // Among the farmhands' rules.
    std::int64_t hands = 0;
    std::string obstacle; // A sentence. Empty if it can work, though it may have nothing to do just now.
};

/// Those that are turned on, and start with a chore.
std::vector<OrderStatus> orderStatuses(const Simulation& simulation);

/// The cells of a zone on which a plant could live, and that no tough plant holds.
int groundFor(const Engine& floor, SpeciesId plant, std::span<const Rect> areas);

} // namespace warren
