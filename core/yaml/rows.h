// Finds drawn rows that lack YAML's `|`. Without it, a row that starts with # is a comment, and is lost.
#pragma once

#include <string>
#include <string_view>

namespace warren {

/// Looks at every pattern, sprite and level in a YAML text. Throws InputError.
void checkRowsHaveBars(std::string_view yaml, const std::string& path);

} // namespace warren
