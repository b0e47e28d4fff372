// Where the farm joins the engine. The bands only read a farm and ask for chores, which settle after the
// tick.
#pragma once

#include "core/language/client.h"

namespace warren {

constexpr std::uint8_t kFarmClient = 0; // Its index in clients().

Client farmClient();

} // namespace warren
