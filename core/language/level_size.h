// The sizes that a level may have, and how one is written.
#pragma once

#include "core/io/input_error.h"
#include "core/world/geometry.h"

namespace warren {

/// These throw InputError for a size that no level may have.
Size checkedLevelSize(std::int64_t width, std::int64_t height, const Place& place);
/// `WIDTHxHEIGHT`.
Size parseLevelSize(std::string text, const Place& place);

} // namespace warren
