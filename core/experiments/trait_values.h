// Reads the lists and ranges of values that experiments take. Everything here throws InputError.
#pragma once

#include <string_view>
#include <vector>

namespace warren {

/// Numbers and ranges between commas. A range is `FROM..TO:STEP`, or `FROM..TO` in steps of 1.
std::vector<double> valuesIn(std::string_view text);

struct Interval {
    double low = 0;
    double high = 0;
};

/// `FROM..TO`
Interval intervalIn(std::string_view text);

} // namespace warren
