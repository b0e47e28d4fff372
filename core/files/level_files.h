// Reads a level from a file in any format that Warren knows.
#pragma once

#include "core/world/level.h"

#include <string>

namespace warren {

/// Throws InputError.
Level openLevel(const std::string& path);

} // namespace warren
