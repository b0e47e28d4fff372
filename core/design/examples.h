// The shipped scenarios, grouped by what they are for.
#pragma once

#include "core/language/design.h"
#include "core/language/purpose.h"

#include <span>
#include <vector>

namespace warren {

struct ExampleGroup {
    Purpose purpose;
    std::vector<Source> scenarios;
};

/// Only the groups that have any. Each is sorted by name, but ends with those of `last`, in their order.
std::vector<ExampleGroup> shippedExamples(std::span<const Source> last = {});

} // namespace warren
