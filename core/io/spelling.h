// Finds the name that a misspelt word was meant to be.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace warren {

/// The one that takes the fewest slips of the finger. There has to be at least one.
const std::string& nearestName(std::string_view word, std::span<const std::string> names);

/// Whether at most half of the letters differ.
bool isNearOneOf(std::string_view word, std::span<const std::string> names);

} // namespace warren
