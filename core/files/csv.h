// Text as a cell of a CSV file.
#pragma once

#include <string>
#include <string_view>

namespace warren {

/// Quoted if it needs to be, and with an apostrophe before anything that a spreadsheet would take for a
/// formula.
std::string csvText(std::string_view text);

} // namespace warren
