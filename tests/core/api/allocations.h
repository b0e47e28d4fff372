// Counts what this thread allocates, and can make it fail.
#pragma once

#include <cstdint>

namespace warren::test {

struct Allocations {
    std::int64_t count = 0;
    std::int64_t failsAt = -1; // The one with this count.
};

Allocations& allocations();

} // namespace warren::test
