// What each farmhand is doing, or why it is idle.
#pragma once

#include "core/sim/simulation.h"

namespace warren {

struct HandStatus {
    CreatureId id = 0;
    int floor = 0;
    Point cell;
    int rule = -1;        // That of its last turn, among its species' rules.
    std::string idle;     // Why it follows no order, if it is idle.
    bool isStuck = false; // It has a basket to haul, and no way to a store.
};

/// The first `most` farmhands of all floors, by id.
std::vector<HandStatus> handStatuses(const Simulation& simulation, std::size_t most);

} // namespace warren
