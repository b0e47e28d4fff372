// The challenges that ship with the program.
#pragma once

#include "core/history/history.h"

namespace warren {

/// In the order in which their goals lead to one another.
std::vector<Source> shippedChallenges();

/// Whether the run is of a shipped scenario, and nothing has been done to it but the keeper's moves and the
/// farmhands' orders.
bool isPlayedAsShipped(History& history);

} // namespace warren
