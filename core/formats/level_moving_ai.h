// A level in the .map format of the Moving AI path-finding benchmarks.
#pragma once

#include "core/world/level.h"

#include <string>
#include <string_view>

namespace warren {

/// What can be walked on is floor, and the rest is rock. Throws an InputError with its place in `path`.
Level parseMovingAi(std::string_view text, const std::string& path);

/// The format has no doors, so they become ground. A gap is an obstacle.
std::string movingAiText(const Level& level);

} // namespace warren
