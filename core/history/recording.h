// A history as a plain value: what a snapshot is written from, and read into.
#pragma once

#include "core/history/branch.h"

#include <vector>

namespace warren {

struct Recording {
    std::vector<Branch> branches;
    std::size_t current = 0; // An index into the branches.
    Moment playhead;
    Dungeon floors; // At the playhead.
};

} // namespace warren
