// Text as a cell of a CSV file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace warren {

/// Quoted if it needs to be, and with an apostrophe before anything that a spreadsheet would take for a
/// formula.
std::string csvText(std::string_view text);

/// The first line of a table, without its end. A name that is there already gets a number, as in `tick_2`.
std::string csvHeading(const std::vector<std::string>& names);

} // namespace warren
